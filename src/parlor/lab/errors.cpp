#include <parlor/lab/errors.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::lab {

std::optional<std::string> adviceOnException(std::string_view named) {
    // The first that fits is taken, by any of its signs.
    static const std::vector<std::pair<std::string_view, const char*>> usual{
        {"U+2018|U+2019|U+201C|U+201D",
         "That quotation mark is curly, as a word processor makes them. Type it again here."},
        {"U+00A0",
         "That is a special kind of space, which the editor shows as a dot. Type it again."},
        {"TabError",
         "Some lines here begin with a tab, and others with spaces. Delete the gap at the "
         "start of this one, and press Tab to make it again."},
        {"IndentationError",
         "The lines of one block must begin with the same spaces, and a block begins after each "
         "line "
         "that ends in a colon. Tab moves a line right, and Shift+Tab moves it left."},
        {"inside an f-string",
         "Older versions of Python stop at it, which would cost you every point."},
        {"only supported in Python",
         "Your teacher's Python may be older than that. Write it another way."},
        {"SyntaxError", "Python could not read this line. Look for a missing colon, bracket or "
                        "quotation mark, here or at the end of the line before."},
        {"name 'R' is|name 'P' is|name 'S' is", "A move needs quotation marks, as in \"R\"."},
        {"NameError",
         "Python does not know that name. Check its spelling and its capitals, and look "
         "for a missing import."},
        {"ModuleNotFoundError|ImportError",
         "The lab has only Python's standard modules, such as random and collections, and your one "
         "file. Take that import out."},
        {"EOFError", "Nobody is there to type, so take out the call to input()."},
        {"UnboundLocalError",
         "That variable has no value yet. To change one that was made outside the function, begin "
         "the function with the word global and the variable's name."},
        {"KeyError",
         "The dictionary has no such key. Give it one first, or print the key to see why "
         "it is not what you meant."},
        {"unhashable",
         "A list cannot be a key, or a member of a set. Use a string or a tuple. If you "
         "meant each item of the list, loop over it."},
        {"ZeroDivisionError",
         "It divides by zero. Remember that nothing has been counted yet when a game begins."},
        {"TypeError|AttributeError: 'str'|AttributeError: 'list'|AttributeError: "
         "'int'|AttributeError: "
         "'dict'",
         "A value is not of the kind that this line needs, such as a string in place of a number. "
         "Print the values that it uses, and look at Output."}};
    for (const auto& [signs, advice] : usual) {
        if (std::ranges::any_of(split(signs, '|'), [&](std::string_view sign) {
                return named.find(sign) != std::string_view::npos;
            })) {
            return advice;
        }
    }
    return {};
}

} // namespace parlor::lab
