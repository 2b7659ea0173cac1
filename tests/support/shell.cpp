#include "shell.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace parlor::test {

Shell::Shell() {
    std::string pattern = std::filesystem::temp_directory_path() / "parlor-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("no scratch folder");
    }
    folder_ = pattern;
    home_ = folder_ / "home";
    std::filesystem::create_directory(home_);
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

Result Shell::run(const std::string& command, const std::string& input) const {
    writeFile(folder_ / "in", input);
    writeFile(
        folder_ / "command",
        "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_DATA_HOME XDG_CONFIG_HOME NO_COLOR\n"
        "export HOME=$PWD PATH=\"" PARLOR_BINARY_DIR ":$PATH\" SOURCE=\"" PARLOR_SOURCE_DIR "\"\n" +
            command + '\n');
    const std::string line =
        "cd '" + home_.string() + "' && timeout 300 bash ../command <../in >../out 2>../err";
    const int status = std::system(line.c_str());
    Result result{WEXITSTATUS(status), readFile(folder_ / "out"), readFile(folder_ / "err")};
    // Most tests look only at the output, and a crash or a leak can come after all of it.
    for (const char* sign :
         {"Sanitizer", "runtime error:", "terminate called", "Segmentation", "Aborted"}) {
        EXPECT_EQ(result.err.find(sign), std::string::npos) << result.err;
    }
    return result;
}

std::string readFile(const std::filesystem::path& path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

void writeFile(const std::filesystem::path& path, const std::string& contents) {
    std::ofstream(path, std::ios::binary) << contents;
}

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos;
         at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

} // namespace parlor::test
