/// @file
/// Handing slow work to a front end, which chooses the thread.
#pragma once

#include <parlor/text/language.hpp>

#include <any>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

namespace parlor::app {

/// The one job that is wanted. Starting another stops it, and a stopped job's result is dropped.
///
/// A job is a struct of plain data, so that it can go to a thread that shares no memory with this
/// one. Its `run(tr, stop)` gives the result, or throws Cancelled once it is stopped.
class Jobs {
public:
    /// A job, and the way back to the presenter that wants it.
    struct Task {
        std::any job;
        std::stop_token stop;
        /// Runs the job, on any thread.
        std::function<std::any(const text::Language&, const std::stop_token&)> work;
        /// Takes the result, unless the job has been stopped; call it on the presenter's thread.
        std::function<void(const std::any&)> deliver;
    };

    /// Stops the job, since nobody is left to take its result.
    ~Jobs() { source_.request_stop(); }

    /// Asks for a job in place of the last; `done` takes its result.
    template <typename Job, typename Done> void start(const Job& job, const Done& done) {
        stop();
        waiting_ = Task{job, source_.get_token(), workOf(job),
                        [done, token = source_.get_token()](const std::any& result) {
                            if (!token.stop_requested()) {
                                done(std::any_cast<decltype(std::declval<Job>().run({}))>(result));
                            }
                        }};
    }

    /// Calls off the job, whether it is waiting, running or about to be delivered.
    void stop() {
        std::exchange(source_, {}).request_stop();
        waiting_.reset();
    }

    /// Hands over the task that is waiting to be run, if there is one.
    std::optional<Task> take() { return std::exchange(waiting_, {}); }

private:
    /// The way to run a job. The page has none, which keeps the engines out of its first download.
    template <typename Job> static decltype(Task::work) workOf([[maybe_unused]] const Job& job) {
#ifdef PARLOR_IN_PAGE
        return {};
#else
        return [job](const text::Language& tr, const std::stop_token& token) {
            return job.run(tr, token);
        };
#endif
    }

    std::stop_source source_;
    std::optional<Task> waiting_;
};

} // namespace parlor::app
