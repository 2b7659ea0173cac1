#include <parlor/core/message.hpp>

#include <algorithm>

namespace parlor {

std::string Message::fill(std::string_view wording) const {
    std::string sentence;
    for (auto open = wording.find('{'); open != std::string_view::npos; open = wording.find('{')) {
        const auto close = wording.find('}', open);
        const auto value = std::ranges::find(arguments, wording.substr(open + 1, close - open - 1),
                                             &Argument::name);
        const bool known = close != std::string_view::npos && value != arguments.end();
        sentence.append(wording.substr(0, open)).append(known ? value->text : "{");
        wording.remove_prefix((known ? close : open) + 1);
    }
    return sentence.append(wording);
}

Message plural(Literal one, Literal many, std::int64_t count, Arguments arguments) {
    arguments.emplace_back(Literal("count"), count);
    return {one.text, std::move(arguments), {}, many.text, count};
}

int requireWithin(int value, int lowest, int highest, Message refusal) {
    if (value < lowest || value > highest) {
        refusal.arguments.insert(refusal.arguments.end(),
                                 {{"value", value}, {"lowest", lowest}, {"highest", highest}});
        throw InvalidArgumentException(refusal);
    }
    return value;
}

} // namespace parlor
