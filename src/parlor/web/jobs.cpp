/// @file
/// Telling the kinds of job, and of result, apart.
#include <parlor/web/jobs.hpp>

#include <parlor/web/json.hpp>

namespace parlor::web {
namespace {

using Job = std::variant<app::HintJob, app::ReviewJob, app::RetryJob, app::OddsJob>;
using JobResult = std::variant<fermi::solver::Hint, app::Review, app::Comparison, app::OddsResult>;

/// A job as whichever of some kinds it is. One of any other kind is the program's mistake.
template <typename... Kinds>
Job jobAmong(const std::any& job, const std::variant<Kinds...>& /*kinds*/) {
    std::optional<Job> found;
    ((std::any_cast<Kinds>(&job) != nullptr ? void(found = std::any_cast<Kinds>(job)) : void()),
     ...);
    return found.value();
}

} // namespace

std::string writeJob(const std::any& job) { return write(jobAmong(job, Job())); }

std::string work(const std::string& job, const text::Language& tr) {
    return write(
        std::visit([&tr](const auto& each) { return JobResult(each.run(tr)); }, read<Job>(job)));
}

std::any readResult(const std::string& result) {
    return std::visit([](const auto& each) { return std::any(each); }, read<JobResult>(result));
}

} // namespace parlor::web
