/// @file
/// Finding catalogues in the data folders, and codes in the arguments and the environment.
#include <parlor/cli/languages.hpp>

#include <parlor/cli/catalogues.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language_code.hpp>

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <set>
#include <sstream>

namespace parlor::cli {
namespace {

namespace fs = std::filesystem;

/// A variable of the environment, or a stand-in if it is unset or empty.
std::string variable(const char* name, const std::string& otherwise = {}) {
    const char* value = std::getenv(name);
    return value == nullptr || *value == 0 ? otherwise : value;
}

/// The XDG data folders, the user's own first. The standard calls a relative path invalid: it would
/// let the working folder put words in the program's mouth.
std::vector<fs::path> dataFolders() {
    const fs::path own = variable("XDG_DATA_HOME");
    std::vector folders{own.is_absolute() ? own : fs::path(variable("HOME")) / ".local/share"};
    const std::string shared = variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
    std::ranges::copy(split(shared, ':'), std::back_inserter(folders));
    std::erase_if(folders, [](const fs::path& folder) { return folder.is_relative(); });
    return folders;
}

/// The translations in those folders by their codes; of two with one code, the earlier folder's.
std::map<std::string, fs::path> installedCatalogues() {
    std::map<std::string, fs::path> files;
    for (const fs::path& folder : dataFolders()) {
        std::error_code absent;
        for (const auto& file : fs::directory_iterator(folder / "parlor/translations", absent)) {
            if (file.path().extension() == ".mo") {
                files.try_emplace(file.path().stem().string(), file.path());
            }
        }
    }
    return files;
}

/// The language of a code that is on offer, unless its only catalogue cannot be read.
std::optional<text::Language> load(const std::string& code) {
    if (const auto file = installedCatalogues().extract(code)) {
        try {
            std::ostringstream bytes;
            bytes << std::ifstream(file.mapped(), std::ios::binary).rdbuf();
            return text::Language(bytes.view());
        } catch (const InvalidArgumentException& refusal) {
            std::cerr << printable(file.mapped().string()) << ": " << refusal.what() << '\n';
        }
    }
    if (const auto builtIn = builtInCatalogues().extract(code)) {
        return text::Language(builtIn.mapped());
    }
    return code == "en" ? std::optional(text::Language()) : std::nullopt;
}

} // namespace

std::vector<std::string> languageCodes() {
    std::set<std::string> others;
    for (const auto& [code, bytes] : builtInCatalogues()) {
        others.insert(code);
    }
    for (const auto& [code, file] : installedCatalogues()) {
        others.insert(code);
    }
    others.erase("en");
    std::vector<std::string> codes{"en"};
    codes.insert(codes.end(), others.begin(), others.end());
    return codes;
}

text::Language findLanguage(const std::vector<std::string>& wanted) {
    for (const std::string& code : text::codesForAny(wanted, languageCodes())) {
        if (auto language = load(code)) {
            return std::move(*language);
        }
    }
    return {};
}

std::vector<std::string> environmentLanguages() {
    const std::string locale = variable("LC_ALL", variable("LC_MESSAGES", variable("LANG")));
    if (locale == "C" || locale == "POSIX") {
        return {"en"};
    }
    const std::string list = variable("LANGUAGE") + ':' + locale;
    std::vector<std::string> codes;
    for (const std::string_view code : split(list, ':')) {
        if (!code.empty()) {
            codes.emplace_back(code);
        }
    }
    return codes;
}

std::string languageFlagIn(int argc, const char* const* argv) {
    constexpr std::string_view joinedForm = "--lang=";
    std::string code;
    for (int index = 1; index < argc && std::string_view(argv[index]) != "--"; ++index) {
        const std::string_view word = argv[index];
        if (word.starts_with(joinedForm)) {
            code = word.substr(joinedForm.size());
        } else if (word == "--lang" && index + 1 < argc) {
            code = argv[++index];
        }
    }
    return code;
}

text::Language terminalLanguage(int argc, const char* const* argv) {
    std::vector<std::string> wanted{languageFlagIn(argc, argv)};
    if (isatty(STDOUT_FILENO) != 0) {
        std::ranges::move(environmentLanguages(), std::back_inserter(wanted));
    }
    return findLanguage(wanted);
}

} // namespace parlor::cli
