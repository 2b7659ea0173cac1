/// @file
/// Canvas has a column called `ID`. Moodle's headings are in the teacher's language, so its column
/// is known by its cells, which are all the same word and a number, as in `Participant 4711`.
#include <parlor/classroom/gradebook.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language.hpp>

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

namespace parlor::classroom {
namespace {

constexpr auto digitsOfAnId = "0123456789";

/// A row's value in a column; a spreadsheet may leave out the empty cells at its end.
std::string valueAt(const Row& row, std::size_t column) {
    return column < row.size() ? row[column].value : "";
}

/// The columns of a row that have a title or, failing that, have it before Canvas's ` (1234)`.
std::vector<std::size_t> columnsCalled(const Row& row, std::string_view title) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> numbered;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string& heading = row[column].value;
        const std::size_t bracket = heading.rfind(" (");
        if (equalIgnoringCase(plainForm(heading), plainForm(title))) {
            exact.push_back(column);
        } else if (bracket != std::string::npos &&
                   heading.find_first_not_of(digitsOfAnId, bracket + 2) == heading.size() - 1 &&
                   equalIgnoringCase(plainForm(heading.substr(0, bracket)), plainForm(title))) {
            numbered.push_back(column);
        }
    }
    return exact.empty() ? numbered : exact;
}

/// Some of a row's headings, for a message.
std::string headingsOf(const Row& row, const std::vector<std::size_t>& columns) {
    std::vector<std::string> headings(columns.size());
    std::ranges::transform(columns, headings.begin(),
                           [&](std::size_t column) { return inQuotes(row[column].value); });
    return text::joined(headings, ", ");
}

/// The digits of an id, without the groups, zeros or decimals that a spreadsheet may have added.
/// It has none if it was rounded, as in `1.2E+07`.
std::string idIn(std::string_view cell) {
    std::string id = plainForm(cell);
    if (const std::size_t mark = id.find_last_of(".,");
        mark != std::string::npos && (id.substr(mark + 1) == "0" || id.substr(mark + 1) == "00")) {
        id.erase(mark);
    }
    if (id.find("E+") != std::string::npos) {
        return {};
    }
    std::erase_if(id, [](char each) { return each < '0' || each > '9'; });
    return id.erase(0, std::min(id.find_first_not_of('0'), id.size() - 1));
}

/// What comes before the number that ends a cell, if both are there.
std::optional<std::string> wordBeforeNumber(const std::string& cell) {
    const std::string word = plainForm(cell.substr(0, cell.find_last_not_of(digitsOfAnId) + 1));
    const bool fits = !word.empty() && word.find_first_of(digitsOfAnId) == std::string::npos &&
                      cell.find_last_of(digitsOfAnId) == cell.size() - 1;
    return fits ? std::optional(word) : std::nullopt;
}

/// Whether a column's cells are one word and a number. There may be a total or a note among them.
bool holdsParticipants(std::span<const Row> rows, std::size_t column) {
    std::map<std::optional<std::string>, std::size_t> words;
    for (const Row& row : rows) {
        words[wordBeforeNumber(valueAt(row, column))] += valueAt(row, column).empty() ? 0U : 1U;
    }
    const std::size_t others = words[std::nullopt];
    return words.size() == 2 && words.rbegin()->second > others;
}

/// Whether a cell is a number with a certain mark before one or two decimals.
bool hasDecimalMark(const std::string& cell, char mark) {
    const std::size_t at = cell.find_first_not_of(digitsOfAnId);
    return at > 0 && at != std::string::npos && cell[at] == mark && at + 3 >= cell.size() &&
           cell.find_last_not_of(digitsOfAnId) == at;
}

} // namespace

Gradebook::Gradebook(std::string text, std::string_view title) : text_(std::move(text)) {
    if (text_.size() > mostBytes || text_.find('\0') != std::string::npos) {
        throw InvalidArgumentException(msg("The gradebook must be a CSV file of up to 20 MB. In a "
                                           "spreadsheet, save it as CSV UTF-8."));
    }
    findColumn(title);
    findStudents();
    int commas = 0;
    for (const Row& row : rows_) {
        for (const Cell& cell : row) {
            commas += (hasDecimalMark(cell.value, ',') ? 1 : 0) -
                      (hasDecimalMark(cell.value, '.') ? 1 : 0);
        }
        // A name whose comma has lost its quotation marks would shift the mark to another column.
        if (row.size() > rows_[0].size() &&
            std::any_of(row.begin() + std::ssize(rows_[0]), row.end(),
                        [](const Cell& cell) { return !cell.value.empty(); })) {
            throw InvalidArgumentException(msg(
                "The gradebook's row that begins {text} has more cells than there are headings.",
                {{"text", inQuotes(row[0].value)}}));
        }
    }
    // Spreadsheets use semicolons where the comma is the decimal mark, and read 7.5 as a date.
    decimalComma_ = separator_ != ',' && (commas > 0 || (commas == 0 && separator_ == ';'));
}

void Gradebook::findColumn(std::string_view title) {
    Row widest;
    for (const char separator : {',', ';', '\t'}) {
        std::vector<Row> rows = readCsv(text_, separator);
        const auto filled = [](const Row& row) {
            return std::ranges::count_if(row, [](const Cell& cell) { return !cell.value.empty(); });
        };
        // There may be a title above the headings.
        const auto headings = std::ranges::find_if(rows, [&](const Row& row) {
            return filled(row) > 1 && !columnsCalled(row, title).empty();
        });
        if (headings != rows.end() && (rows_.empty() || headings->size() > rows_[0].size())) {
            separator_ = separator;
            rows_.assign(headings, rows.end());
        }
        for (const Row& row : rows) {
            widest = filled(row) > filled(widest) ? row : widest;
        }
    }
    if (rows_.empty() && widest.size() < 2) {
        throw InvalidArgumentException(
            msg("The gradebook has no columns, or has a quotation mark that is not closed."));
    }
    if (rows_.empty()) {
        std::vector<std::size_t> all(std::min<std::size_t>(widest.size(), 40));
        std::iota(all.begin(), all.end(), 0);
        throw InvalidArgumentException(
            msg("The gradebook has no column {title}. Its columns are {columns}.",
                {{"title", inQuotes(title)}, {"columns", headingsOf(widest, all)}}));
    }
    const std::vector<std::size_t> columns = columnsCalled(rows_[0], title);
    if (columns.size() > 1) {
        throw InvalidArgumentException(
            msg("The gradebook has more than one such column: {columns}.",
                {{"columns", headingsOf(rows_[0], columns)}}));
    }
    column_ = columns[0];
    if (std::ranges::any_of(
            rows_, [this](const Row& row) { return valueAt(row, column_) == "(read only)"; })) {
        throw InvalidArgumentException(
            msg("Canvas works the column {title} out by itself, so it cannot take marks.",
                {{"title", inQuotes(title)}}));
    }
}

void Gradebook::findStudents() {
    const Row& headings = rows_[0];
    std::optional<std::size_t> idColumn;
    if (const auto canvas = columnsCalled(headings, "ID"); !canvas.empty()) {
        idColumn = canvas[0];
        for (const char* title : {"Student", "FirstName", "LastName"}) {
            std::ranges::copy(columnsCalled(headings, title), std::back_inserter(nameColumns_));
        }
    }
    for (std::size_t column = 0; !idColumn && column < headings.size(); ++column) {
        if (holdsParticipants(std::span(rows_).subspan(1), column)) {
            idColumn = column;
            nameColumns_ = {column + 1};
        }
    }
    // In German, Moodle's column is called ID too.
    nameColumns_ =
        nameColumns_.empty() ? std::vector<std::size_t>{idColumn == 0U ? 1U : 0U} : nameColumns_;
    const auto section = columnsCalled(headings, "Section");
    describing_ = section.empty() ? column_ : section[0] + 1;
    const bool describes =
        headings[column_].value == "Section" || headings[column_].value.starts_with("SIS ");
    if (column_ == idColumn || describes || std::ranges::count(nameColumns_, column_) > 0) {
        throw InvalidArgumentException(
            msg("The column {title} says who the students are, so it cannot take their marks.",
                {{"title", inQuotes(headings[column_].value)}}));
    }
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        const std::string who = valueAt(rows_[row], idColumn.value_or(0));
        if (idColumn ? who.find_first_of(digitsOfAnId) != std::string::npos : !who.empty()) {
            ids_[row] = idColumn ? idIn(who) : "";
        }
    }
}

std::vector<std::size_t> Gradebook::rowsOf(const Student& student) const {
    std::vector<std::size_t> rows;
    std::set<std::string> people;
    const std::string wanted =
        student.id && student.id->find_first_not_of(digitsOfAnId) == std::string::npos
            ? idIn(*student.id)
            : "?";
    for (const auto& [row, id] : ids_) {
        const auto describing =
            std::span(rows_[row]).first(std::min(describing_, rows_[row].size()));
        // A file that the teacher has collected may be named after a student, a login or a number.
        if (student.id ? id == wanted : std::ranges::any_of(describing, [&](const Cell& cell) {
                return equalIgnoringCase(cell.value, student.name);
            })) {
            rows.push_back(row);
            people.insert(id.empty() ? std::to_string(row) : id);
        }
    }
    return people.size() == 1 ? rows : std::vector<std::size_t>();
}

std::string Gradebook::nameIn(std::size_t row) const {
    std::vector<std::string> parts(nameColumns_.size());
    std::ranges::transform(nameColumns_, parts.begin(),
                           [&](std::size_t column) { return valueAt(rows_[row], column); });
    return printable(text::joined(parts));
}

std::optional<std::string> Gradebook::nameOf(const Student& student) const {
    const std::vector<std::size_t> rows = rowsOf(student);
    return rows.empty() ? std::nullopt : std::optional(nameIn(rows[0]));
}

std::vector<std::string> Gradebook::othersThan(const std::vector<Student>& students) const {
    std::map<std::size_t, std::string> others = ids_;
    for (const Student& student : students) {
        for (const std::size_t row : rowsOf(student)) {
            others.erase(row);
        }
    }
    std::vector<std::string> names;
    names.reserve(others.size());
    for (const auto& [row, id] : others) {
        names.push_back(nameIn(row));
    }
    return names;
}

std::vector<bool> Gradebook::canEnter(const std::vector<Student>& students) const {
    std::vector<std::vector<std::size_t>> rows(students.size());
    std::ranges::transform(students, rows.begin(),
                           [this](const Student& student) { return rowsOf(student); });
    std::vector<bool> free(students.size());
    std::transform(rows.begin(), rows.end(), free.begin(),
                   [&](const std::vector<std::size_t>& own) {
                       return !own.empty() && std::ranges::count(rows, own) == 1 &&
                              !equalIgnoringCase(valueAt(rows_[own[0]], column_), "EX");
                   });
    return free;
}

std::string Gradebook::written(double points) const {
    std::string figure = figureOf(points);
    std::ranges::replace(figure, '.', decimalComma_ ? ',' : '.');
    return figure;
}

std::string Gradebook::filledIn(const std::vector<std::pair<Student, double>>& points) const {
    std::map<std::size_t, double> byRow;
    for (const auto& [student, earned] : points) {
        for (const std::size_t row : rowsOf(student)) {
            byRow[row] = earned;
        }
    }
    std::string filled;
    std::size_t copied = 0;
    for (const auto& [index, earned] : byRow) {
        const Row& row = rows_[index];
        const bool present = column_ < row.size();
        filled.append(text_, copied, (present ? row[column_].begin : row.back().end) - copied);
        filled.append(present ? 0 : column_ + 1 - row.size(), separator_).append(written(earned));
        copied = present ? row[column_].end : row.back().end;
    }
    return filled.append(text_, copied);
}

} // namespace parlor::classroom
