#include "targets.hpp"

#include <cstdlib>

// scripts/fuzz names the target in PARLOR_FUZZ.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto target = parlor::test::fuzzTargets().at(std::getenv("PARLOR_FUZZ"));
    target({bytes, size});
    return 0;
}
