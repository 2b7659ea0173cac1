/// @file
/// Sending calls, and turning whatever goes wrong into a Slip.
#include <parlor/classroom/assignments/remote.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>

namespace parlor::classroom {
namespace {

/// A field's text, fit to print but with its line ends.
std::string textOfField(std::string_view field) {
    std::string text;
    for (const std::string_view line : split(field, '\v')) {
        text += printable(line.substr(0, line.find_last_not_of('\r') + 1)) + '\n';
    }
    text.pop_back();
    return text;
}

/// The likely cause of an exception, if its words give one away.
std::string hintOnException(std::string_view error) {
    const std::vector<std::pair<std::string_view, const char*>> usual{
        {"EOFError|NoSuchElementException",
         "Does something read input? The class must not. In Python, put your own tests under if "
         "__name__ == \"__main__\"."},
        {"NotImplementedError|UnsupportedOperationException", "That part is not written yet."},
        {"NameError", "Is the name spelt right? Is an import missing, or self. before a field?"},
        {"hides the method", "A field and a method cannot have the same name."},
        {"is not a valid", "Check both ends of your random number against the values of the enum."},
        {"NoneType|AttributeError", "Is every field given its value before it is used? Is __init__ "
                                    "spelt with two underscores on each side?"},
        {"NullPointerException",
         "Is every field given its value in each constructor, before it is used?"},
        {"Index|out_of_range|range_check", "Is an index one too large? They count from 0."}};
    for (const auto& [signs, hint] : usual) {
        if (std::ranges::any_of(split(signs, '|'), [&](std::string_view sign) {
                return error.find(sign) != std::string_view::npos;
            })) {
            return hint;
        }
    }
    return "That call is allowed, so it must not throw. Is a condition the wrong way round, or one "
           "off?";
}

} // namespace

Reply readReply(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, '\t');
    const std::vector<std::string_view> kinds = split("ok threw missing asks ended flooded", ' ');
    const auto kind = std::ranges::find(kinds, fields[0]);
    if (kind == kinds.end() || fields.size() < 2 || (*kind == "threw" && fields.size() < 3)) {
        throw Breach{Fault::Flooded, std::string(line)};
    }
    Reply reply{static_cast<Reply::Kind>(kind - kinds.begin()), textOfField(fields[1])};
    std::transform(fields.begin() + 2, fields.end(), std::back_inserter(reply.values), textOfField);
    return reply;
}

Reply Remote::ask(const std::string& request) {
    // Each hang costs a whole timeout, and the same loop is probably behind them all.
    constexpr int mostHangs = 4;
    Reply reply{.values = {"was not tried, because the program kept hanging"}};
    try {
        if (hangs_ < mostHangs) {
            seat_.send(request);
            seat_.receive([&reply](const std::string& line) { reply = readReply(line); });
        }
    } catch (Breach& breach) {
        hangs_ += breach.fault == Fault::Late ? 1 : 0;
        breach.first = false;
        return {.values = {breach.fault == Fault::Late ? "never finished"
                                                       : describe(breach).english()}};
    }
    return reply;
}

std::string Remote::spelled(std::string_view member) const {
    if (dialect_ == Dialect::Java &&
        std::ranges::count(split("userWins computerWins ties balance betAmount", ' '), member) >
            0) {
        return std::string("get")
            .append(1, static_cast<char>(member[0] - 'a' + 'A'))
            .append(member.substr(1));
    }
    std::string name;
    for (const char each : member) {
        const bool capital = each >= 'A' && each <= 'Z' && dialect_ == Dialect::Python;
        name += capital ? std::string{'_', static_cast<char>(each - 'A' + 'a')} : std::string{each};
    }
    return name;
}

std::string Remote::constant(std::string_view name) const {
    std::string shouted;
    for (const char each : name) {
        const bool capital = each >= 'A' && each <= 'Z';
        shouted.append(capital && !shouted.empty() ? "_" : "")
            .append(1, capital ? each : static_cast<char>(each - 'a' + 'A'));
    }
    return dialect_ == Dialect::Cpp ? std::string(name) : shouted;
}

Given::Given(Move move)
    : field(std::array{"mRock", "mPaper", "mScissors"}.at(static_cast<std::size_t>(move))) {}

Object::Object(Remote& remote, std::string className, const Givens& givens, int slot)
    : remote_(remote), className_(std::move(className)), slot_(slot) {
    call("new", givens);
}

std::vector<std::string> Object::call(const std::string& member, const Givens& givens) {
    Reply reply = attempt(member, givens);
    if (reply.kind == Reply::Kind::Threw) {
        throw Slip{shown(member, givens) + " threw " + reply.values[0],
                   hintOnException(reply.values[0])};
    }
    return std::move(reply.values);
}

std::string Object::value(const std::string& member, const Givens& givens) {
    const std::vector<std::string> values = call(member, givens);
    if (values.size() != 1) {
        throw Slip{shown(member, givens) + ": expected one value, got " +
                       (values.empty() ? "nothing" : text::joined(values)),
                   "Is a return missing?"};
    }
    return values[0];
}

bool Object::refuses(const std::string& member, const Givens& givens) {
    return attempt(member, givens).kind == Reply::Kind::Threw;
}

bool Object::has(const std::string& member) {
    return remote_.ask(std::to_string(slot_) + '\t' + member).kind != Reply::Kind::Missing;
}

std::string Object::shown(const std::string& member, const Givens& givens) const {
    const Dialect dialect = remote_.dialect();
    std::vector<std::string> arguments;
    for (const Given& given : givens) {
        const std::string text = given.field.substr(1);
        const char* null = dialect == Dialect::Python ? "None"
                           : dialect == Dialect::Java ? "null"
                                                      : "\"\"";
        arguments.push_back(given.field[0] == 'n'   ? null
                            : given.field[0] == 's' ? '"' + text + '"'
                            : given.field[0] == 'm' ? remote_.constant(text)
                                                    : text);
    }
    return (member == "new" ? className_ : remote_.spelled(member)) + '(' +
           text::joined(arguments, ", ") + ')';
}

Reply Object::attempt(const std::string& member, const Givens& givens) {
    std::string request = std::to_string(slot_) + '\t' + member;
    for (const Given& given : givens) {
        request += '\t' + given.field;
    }
    Reply reply = remote_.ask(request);
    if (!trim(reply.printed).empty() && !remote_.printing) {
        remote_.printing = Slip{shown(member, givens) + " printed " +
                                    inQuotes(split(trim(reply.printed), '\n')[0]),
                                "The class must print nothing. Return the result, and let the "
                                "program that uses the class do the printing."};
    }
    if (reply.kind == Reply::Kind::Missing) {
        throw Slip{
            shown(member, givens) + " cannot be called",
            "It is missing or private, or its name or parameters differ from the handout's."};
    }
    if (reply.kind == Reply::Kind::Flooded) {
        remote_.leave();
        throw Slip{shown(member, givens) + " kept printing", "Look for a loop that never ends."};
    }
    if (reply.kind != Reply::Kind::Ok && reply.kind != Reply::Kind::Threw) {
        const std::string what = text::joined(reply.values);
        throw Slip{shown(member, givens) + ' ' + what,
                   what == "never finished"
                       ? "Look for a loop that never ends."
                       : "Look for an index that is out of range, or a missing return. To refuse "
                         "something, throw an exception, and do not exit."};
    }
    return reply;
}

std::string plainName(std::string_view name) {
    std::string plain;
    for (const char each : name) {
        plain.append(each == '_' ? 0 : 1,
                     each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each);
    }
    return plain;
}

std::vector<Test> runTests(const std::vector<ClassTest>& tests, Remote& remote) {
    std::vector<Test> results;
    for (const ClassTest& each : tests) {
        Test& test = results.emplace_back(each.test);
        try {
            if (results.size() > 1 && !results[0].passed) {
                throw Slip{{}, "Not tried, since the first test failed."};
            }
            each.run(remote);
            test.passed = true;
        } catch (const Slip& slip) {
            test.evidence = slip.evidence;
            test.hint = slip.hint;
        }
    }
    return results;
}

void requireSilence(Remote& remote) {
    if (remote.printing) {
        throw Slip(*remote.printing);
    }
}

} // namespace parlor::classroom
