/// @file
/// The game of Fermi, in a namespace, with a header and a source file.
#pragma once
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace games {

struct Refusal {
    const char* reason;
};

class FermiGame final {
public:
    explicit FermiGame(std::string_view fermi = {}, std::string_view pico = {},
                       std::string_view nano = {});
    FermiGame(const FermiGame&) = delete;
    void validateParameters(std::string_view fermi, std::string_view pico,
                            std::string_view nano) const;
    void newGame();
    [[nodiscard]] std::vector<std::string> guess(short first, short second, short third);
    [[nodiscard]] bool isWinner() const noexcept { return won_; }

private:
    std::mt19937 engine_{std::random_device{}()};
    std::vector<std::string> words_;
    std::vector<short> secret_;
    bool won_ = false;
};

} // namespace games
