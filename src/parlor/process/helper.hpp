/// @file
/// A copy of this program that does one job, and never outlives it.
#pragma once

#include <sys/types.h>

#include <functional>

/// Other processes: starting them, confining them, and making sure that they end.
namespace parlor::process {

/// A forked process. It is sent SIGTERM when this object goes, when this program is interrupted,
/// and by the system if this program is killed. In the first two cases it is waited for.
class Helper {
public:
    /// Starts a job, and gives it a pipe for its news. The job begins with every signal blocked, so
    /// that it can choose between dying of SIGTERM and tidying up first.
    explicit Helper(const std::function<void(int news)>& job);

    /// Ends the job.
    ~Helper();

    /// Not copied, since a process has one owner.
    Helper(const Helper& other) = delete;

    /// Not assigned, since a process has one owner.
    Helper& operator=(const Helper& other) = delete;

    /// The job's process.
    [[nodiscard]] pid_t id() const { return id_; }

    /// The end of the pipe from which the job's news is read.
    [[nodiscard]] int news() const { return news_; }

    /// Waits for the job to end, and says whether it returned rather than threw or died.
    [[nodiscard]] bool succeeded() const;

private:
    pid_t id_ = 0;
    int news_ = -1;
};

/// Passes on a system call's result, or throws the reason for its failure as a `system_error`.
long checked(long result, const char* what = "");

} // namespace parlor::process
