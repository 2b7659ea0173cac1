#pragma once

#include <filesystem>
#include <string>

namespace parlor::test {

struct Result {
    int status = -1;
    std::string out;
    std::string err;
};

/// A scratch home folder in which commands run, with the built programs on the path.
class Shell {
public:
    Shell();
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    Result run(const std::string& command, const std::string& input = "") const;
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }

private:
    std::filesystem::path folder_;
    std::filesystem::path home_;
};

inline Result run(const std::string& command, const std::string& input = "") {
    return Shell().run(command, input);
}

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& contents);
int occurrences(const std::string& text, const std::string& part);

} // namespace parlor::test
