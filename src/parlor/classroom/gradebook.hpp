/// @file
/// A teacher's export from Canvas or Moodle, with one column to fill in.
#pragma once

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/student.hpp>

#include <map>

namespace parlor::classroom {

/// The export is never rewritten, only patched, so every other byte stays as it was.
class Gradebook {
public:
    static constexpr std::size_t mostBytes = 20'000'000;

    /// Finds the column with a title, to which Canvas may have added a number; or refuses.
    Gradebook(std::string text, std::string_view title);

    /// The name under which a student is listed; nothing if they are not.
    [[nodiscard]] std::optional<std::string> nameOf(const Student& student) const;

    /// The names of those who are listed, but are not among some students.
    [[nodiscard]] std::vector<std::string> othersThan(const std::vector<Student>& students) const;

    /// Whether each student's cell may be filled in. It may not if it says that they are excused,
    /// or if two of the students would share it.
    [[nodiscard]] std::vector<bool> canEnter(const std::vector<Student>& students) const;

    /// The export, with points in the rows of those students who are listed.
    [[nodiscard]] std::string filledIn(const std::vector<std::pair<Student, double>>& points) const;

private:
    /// Chooses the separator, and finds the heading row and the column.
    void findColumn(std::string_view title);

    /// Finds the columns that say who a row is.
    void findStudents();

    /// A student's rows, of which there can be one for each of their sections.
    [[nodiscard]] std::vector<std::size_t> rowsOf(const Student& student) const;

    /// The name in a row.
    [[nodiscard]] std::string nameIn(std::size_t row) const;

    /// Points as the file writes its other numbers.
    [[nodiscard]] std::string written(double points) const;

    std::string text_;
    char separator_ = ',';
    std::vector<Row> rows_; ///< The headings, and then all that is below them.
    std::size_t column_ = 0;
    std::size_t describing_ = 0; ///< How many columns come before the first with marks.
    std::vector<std::size_t> nameColumns_;
    std::map<std::size_t, std::string> ids_; ///< For each row that is a student's; it may be empty.
    bool decimalComma_ = false;
};

} // namespace parlor::classroom
