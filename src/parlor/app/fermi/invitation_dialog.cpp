#include <parlor/app/fermi/invitation_dialog.hpp>

#include <parlor/text/fermi.hpp>

namespace parlor::app {

Dialog invitationDialog(const text::Language& tr, const FermiRules& rules,
                        const std::function<void(const std::optional<Code>&)>& make,
                        const AcceptInvitation& play) {
    const auto secret = std::make_shared<std::optional<Code>>();
    const auto invitation = std::make_shared<std::optional<fermi::Invitation>>();
    const auto readSecret = [rules](std::string_view text) {
        Code code = readCode(text);
        rules.checkSecret(code);
        return code;
    };
    const auto limit = std::make_shared<std::optional<int>>();
    const auto readFriends = [secret, limit](std::string_view text) {
        if (*secret) {
            throw InvalidArgumentException(msg("Give a secret or a code, but not both."));
        }
        fermi::Invitation given = fermi::readInvitation(text);
        *limit = fermi::readInvitationLimit(text);
        return given;
    };
    Form form;
    form.addText({"secret", tr("A secret for your friend"), {}, tr("Leave it to chance")}, *secret,
                 ifFilled(readSecret))
        .forDigits();
    form.addText(
        {"code", tr("Or play a code that you were sent"), {}, tr("Ten letters, or the link")},
        *invitation, ifFilled(readFriends));
    const std::string size = text::aboutSecret(
        tr, rules,
        counted("The secret is {length} different digits from {lowest} to {highest}.",
                rules.length()),
        counted("The secret is {length} digits from {lowest} to {highest}, which may repeat.",
                rules.length()));
    return {tr("Challenge a friend"), {{size, Look::Note}}, form, {}, [=] {
                *invitation ? play(**invitation, *limit) : make(*secret);
            }};
}

} // namespace parlor::app
