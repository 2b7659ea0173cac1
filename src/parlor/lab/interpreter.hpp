/// @file
/// Python, as the page provides it.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

/// The lab, where a student writes an assignment in the page. It is in English, as they are.
namespace parlor::lab {

/// A student's one file.
struct Source {
    std::string file; ///< Its name.
    std::string code;
};

/// One Python, which runs on the caller's thread.
///
/// It speaks through `web/page/lab/sandbox/lab_driver.py`. A request has a *way* and a line. The
/// way is `examine`, `classes`, `run`, `class NAME` or `function NAME`. A response
/// has a word for what happened, a space and the answer, and then any traceback on the following
/// lines.
///
///     function choose   RP     →     said S
///     function choose   PP     →     exited 1 ↵ Traceback (most recent call last): ↵ …
///     function choose   SP     →     late ↵ Traceback (most recent call last): ↵ …
class Interpreter {
public:
    /// A response as it came, and the time that it took.
    struct Timed {
        std::string text;
        std::chrono::nanoseconds took;
    };

    /// Lets an interpreter be destroyed through this interface.
    virtual ~Interpreter() = default;

    /// Forgets all that has run, as a new process would, and takes a file and its `PARLOR_SEED`.
    virtual void start(const Source& source, std::uint32_t seed) = 0;

    /// Makes one request, and interrupts the student's code if it goes on for too long.
    virtual Timed ask(const std::string& way, const std::string& line,
                      std::chrono::milliseconds patience) = 0;

    /// Tells the page what share of a check is done, from 0 to 1.
    virtual void report(double share) = 0;
};

/// A response, taken apart.
struct Response {
    /// What happened.
    enum class Kind : std::uint8_t { Said, Exited, Late };

    Kind kind = Kind::Exited;
    std::string answer;    ///< After an exit, its status.
    std::string traceback; ///< Only the student's own part, fit to print.
};

/// Reads a response. A student's code can tamper with the driver, so any text is taken for an exit.
Response readResponse(std::string_view text);

} // namespace parlor::lab
