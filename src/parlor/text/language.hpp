/// @file
/// Turning messages into finished sentences.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/text/catalogue.hpp>
#include <parlor/text/plural_rule.hpp>

#include <map>

/// The catalogue, and the wording that every front end shares.
namespace parlor::text {

/// English, or a translation. It needs no locale and no file, so it works wherever C++ does.
class Language {
public:
    /// Makes English.
    Language() = default;

    /// Takes a translation, and refuses one whose rule for plurals cannot be read.
    explicit Language(Catalogue catalogue);

    /// Reads the bytes that `msgfmt` writes, and refuses any others.
    explicit Language(std::string_view compiled) : Language(readCompiled(compiled)) {}

    /// Words a message, in English if the catalogue lacks it.
    std::string operator()(const Message& message) const;

    /// Words several sentences as one paragraph.
    std::string operator()(const std::vector<Message>& sentences) const;

    /// Marks a sentence for translation, and words it.
    std::string operator()(Literal id, const Arguments& arguments) const;

    /// The same for a sentence with no values, which spares each caller the code for a list of
    /// them.
    std::string operator()(Literal id) const;

    /// Sets a value after its label, with the punctuation that the language uses for that.
    [[nodiscard]] std::string labelled(std::string_view label, std::string_view value) const {
        return (*this)(msg("{label}: {value}", {{"label", label}, {"value", value}}));
    }

    /// Sets the items of a list between the language's commas, leaving out the empty ones.
    [[nodiscard]] std::string listed(const std::vector<std::string>& items) const;

    /// The code that the catalogue's header gives, such as `zh_CN`, or else `en`.
    [[nodiscard]] const std::string& code() const { return code_; }

    /// What the language calls itself.
    [[nodiscard]] std::string name() const;

    /// Whether its lines, and so the screens, run from right to left.
    [[nodiscard]] bool rightToLeft() const { return rightToLeft_; }

private:
    std::string code_ = "en";
    bool rightToLeft_ = false;
    std::map<int, std::vector<std::string>> forms_; ///< By keyOf().
    PluralRule rule_;
};

/// Sets whole sentences, or the items of a list, one after another, leaving out the empty ones.
std::string joined(const std::vector<std::string>& parts, std::string_view between = " ");

/// The name of a menu's entry as a button shows it.
std::string withoutAccessKey(std::string name);

} // namespace parlor::text
