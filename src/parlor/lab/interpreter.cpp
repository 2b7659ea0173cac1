#include <parlor/lab/interpreter.hpp>

#include <parlor/classroom/breach.hpp>

#include <algorithm>

namespace parlor::lab {

Response readResponse(std::string_view text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::size_t space = std::min(text.find(' '), end);
    const std::string_view word = text.substr(0, space);
    return {word == "said"   ? Response::Kind::Said
            : word == "late" ? Response::Kind::Late
                             : Response::Kind::Exited,
            space == end ? "" : std::string(text.substr(space + 1, end - space - 1)),
            end == text.size() ? "" : classroom::lastWords(text.substr(end + 1))};
}

} // namespace parlor::lab
