#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>

namespace parlor::test {

/// The code of each translation in po/, for a test that runs in every one.
inline auto everyTranslation() {
    std::set<std::string> codes;
    for (const auto& file : std::filesystem::directory_iterator(PARLOR_SOURCE_DIR "/po")) {
        if (file.path().extension() == ".po") {
            codes.insert(file.path().stem().string());
        }
    }
    return testing::ValuesIn(codes);
}

/// Names such a test after its code.
inline std::string byCode(const testing::TestParamInfo<std::string>& info) { return info.param; }

} // namespace parlor::test
