/// @file
/// `parlor class check`, with Python in the page in the seat.
#pragma once

#include <parlor/lab/errand.hpp>
#include <parlor/lab/python_seat.hpp>

namespace parlor::lab {

/// One assignment's exam on the practice seed, which any number of versions can sit.
class Practice {
public:
    /// Sets the exam, and has the starter sit it.
    explicit Practice(const classroom::Assignment& assignment);

    /// Marks one version, which has been examined and can be run.
    Findings check(Interpreter& python, const Examined& program);

private:
    const classroom::Assignment& assignment_;
    text::Language english_;
    std::unique_ptr<classroom::Exam> exam_;
    classroom::Marksheet blank_;
};

} // namespace parlor::lab
