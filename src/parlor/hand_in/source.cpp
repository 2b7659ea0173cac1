/// @file
/// A rough tokeniser, and the patterns that it looks for.
#include <parlor/hand_in/source.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace parlor::hand_in {
namespace {

/// Words, single signs and line ends, without comments. A quotation keeps its opening mark.
using Tokens = std::span<const std::string_view>;

/// Whether a byte can be part of a name.
bool isWordByte(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

/// How far a quotation at the start of some text reaches, and the size of its marks.
std::pair<std::size_t, std::size_t> measureQuotation(std::string_view text) {
    const std::string_view mark = text.substr(0, text.starts_with(std::string(3, text[0])) ? 3 : 1);
    std::size_t end = mark.size();
    // One that is not closed ends with its line, so that it cannot swallow the whole file.
    while (end < text.size() && !text.substr(end).starts_with(mark) &&
           (mark.size() == 3 || mark == "`" || text[end] != '\n')) {
        end += text[end] == '\\' ? 2U : 1U;
    }
    return {std::min(end, text.size()), mark.size()};
}

/// Splits source code into tokens.
std::vector<std::string_view> tokensOf(std::string_view text, bool python) {
    std::vector<std::string_view> tokens;
    for (std::size_t size = 0; !text.empty(); text.remove_prefix(std::min(size, text.size()))) {
        if (text.starts_with(python ? "#" : "//")) {
            size = text.find('\n');
        } else if (!python && text.starts_with("/*")) {
            size = std::min(text.find("*/", 2), text.size()) + 2;
        } else if (text.substr(0, 1).find_first_of("\"'`") == 0) {
            const auto [end, mark] = measureQuotation(text);
            tokens.push_back(text.substr(0, end));
            size = end + mark;
        } else {
            size = std::max<std::size_t>(
                static_cast<std::size_t>(std::ranges::find_if_not(text, isWordByte) - text.begin()),
                1);
            if (text.substr(0, 1).find_first_of(" \t\r") != 0) {
                tokens.push_back(text.substr(0, size));
            }
        }
    }
    return tokens;
}

/// Whether tokens begin with a pattern of words between spaces, in which `*` is any token.
bool opensWith(Tokens tokens, std::string_view pattern) {
    const std::vector<std::string_view> words = split(pattern, ' ');
    return tokens.size() >= words.size() &&
           std::equal(words.begin(), words.end(), tokens.begin(),
                      [](std::string_view word, std::string_view token) {
                          return word == "*" || word == token;
                      });
}

/// Whether any of some patterns, none of which begins with `*`, is found among tokens.
bool holdsAny(Tokens tokens, std::initializer_list<std::string_view> patterns) {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        for (const std::string_view pattern : patterns) {
            if (pattern.starts_with(tokens[0]) && opensWith(tokens, pattern)) {
                return true;
            }
        }
    }
    return false;
}

/// Notes the quotations, and the words that may name another file. Java needs no import for that.
void noteWords(Tokens tokens, Kind kind, Source& source) {
    bool importing = false;
    for (const std::string_view token : tokens) {
        importing = token == "import" || token == "from" || token == "include" ||
                    token == "require" || (importing && token != "\n");
        const bool quotation = token.substr(0, 1).find_first_of("\"'`") == 0;
        if (quotation) {
            source.quoted.emplace(token.substr(1));
            source.knowsProtocol = source.knowsProtocol || token.substr(1).starts_with("start");
        }
        if (kind == Kind::Java || importing) {
            source.uses.emplace(quotation ? std::filesystem::path(token.substr(1)).stem().string()
                                          : token);
        }
    }
}

/// How many more of Fermi's words than of RoShamBo's there are among some tokens.
int leaningOf(Tokens tokens) {
    const auto count = [&](std::string_view words) {
        return static_cast<int>(
            std::ranges::count_if(split(words, ' '), [&](std::string_view word) {
                return std::ranges::find(tokens, word) != tokens.end();
            }));
    };
    return count(R"(guess guesses answers secret secrets 'F "F 'N "N)") -
           count(R"(mine theirs prev_play move moves 'R "R "RPS 'RPS)");
}

/// The tokens after the first, run together as far as a brace or a semicolon: `a.b` of `package
/// a.b;`.
std::string nameAfter(Tokens tokens) {
    std::string name;
    for (std::size_t at = 1; at < tokens.size() && tokens[at] != "{" && tokens[at] != ";"; ++at) {
        name += tokens[at];
    }
    return name;
}

/// Whether tokens begin to declare a type in Java.
bool declaresType(Tokens tokens) {
    return std::ranges::count(split("class interface enum record", ' '), tokens[0]) > 0 &&
           isWordByte(static_cast<unsigned char>(tokens[1][0]));
}

/// The name by which Java loads the innermost of some nested classes.
std::string binaryNameOf(std::string package, const std::vector<std::string_view>& nested) {
    for (const std::string_view each : nested) {
        package.append(each.data() == nested[0].data() ? "" : "$").append(each);
    }
    return package;
}

/// Finds a Java file's classes by following its braces.
void noteClasses(Tokens tokens, Source& source) {
    std::string package;
    // The class of each open brace, or nothing for other braces.
    std::vector<std::string_view> open;
    std::string_view declared;
    bool isPublic = false;
    for (; tokens.size() > 2; tokens = tokens.subspan(1)) {
        const std::string_view token = tokens[0];
        if (token == "package") {
            package = nameAfter(tokens) + '.';
        } else if (declaresType(tokens) && open.empty()) {
            declared = tokens[1];
            source.names.emplace(declared);
            source.classes.emplace(declared, package + std::string(declared));
            source.javaFile = std::exchange(isPublic, false) || source.javaFile.empty()
                                  ? declared
                                  : source.javaFile;
        } else if (declaresType(tokens)) {
            declared = tokens[1];
        } else if (token == "{") {
            open.push_back(std::exchange(declared, {}));
        } else if (token == "}" && !open.empty()) {
            open.pop_back();
        } else if (opensWith(tokens, "void main (") && !std::exchange(source.starts, true)) {
            // Outside any class, as Java 25 allows, it is in one that is named after the file.
            source.javaMain = open.empty() ? source.javaFile = "Main" : binaryNameOf(package, open);
        }
        isPublic = isPublic || (token == "public" && open.empty());
    }
}

/// Finds a Python or C++ file's classes, and follows the braces of any namespaces around them.
void noteDefinitions(Tokens tokens, Source& source) {
    std::vector<std::string> open; // The prefix within each open brace, which for a body is "{".
    std::string entering;
    for (; tokens.size() > 2; tokens = tokens.subspan(1)) {
        const std::string prefix = open.empty() ? "" : open.back();
        if (tokens[0] == "namespace") {
            entering = nameAfter(tokens);
        } else if (tokens[0] == "{") {
            open.push_back(entering.empty() ? "{" : prefix + entering + "::");
        } else if (tokens[0] == "}" && !open.empty()) {
            open.pop_back();
        } else if ((tokens[0] == "class" || tokens[0] == "struct") && tokens[2] != ";") {
            source.classes.emplace(tokens[1],
                                   (prefix == "{" ? "" : prefix) + std::string(tokens[1]));
        } else if (prefix != "{" && opensWith(tokens.subspan(1), ": : * (")) {
            source.implements.emplace(tokens[0]);
        }
        entering = tokens[0] == "{" || tokens[0] == ";" ? "" : entering;
    }
}

} // namespace

Source readSource(const File& file, std::string_view text) {
    const std::vector<std::string_view> tokens = tokensOf(trim(text), file.kind == Kind::Python);
    const std::filesystem::path path = file.name;
    Source source;
    source.names = {path.stem() == "__init__" ? path.parent_path().filename() : path.stem()};
    noteWords(tokens, file.kind, source);
    source.leaning = leaningOf(tokens);
    std::vector<std::string_view> unbroken = tokens;
    std::erase(unbroken, "\n");
    file.kind == Kind::Java ? noteClasses(unbroken, source) : noteDefinitions(unbroken, source);
    if (file.kind == Kind::Python) {
        source.starts = holdsAny(tokens, {"input", "stdin", "fileinput"});
        source.isFunction = holdsAny(tokens, {"def player (", "def choose (", "observation ,",
                                              "obs ,", "observation :", "obs :"});
    } else if (file.kind == Kind::Cpp) {
        source.starts = holdsAny(tokens, {"int main (", "auto main (", "void main (", "\n main ("});
    } else if (file.kind == Kind::JavaScript) {
        source.starts = holdsAny(tokens, {"stdin", "readFileSync", "prompt"});
        source.isModule =
            opensWith(tokens, "import") || holdsAny(tokens, {"\n import", "\n export"});
    }
    return source;
}

} // namespace parlor::hand_in
