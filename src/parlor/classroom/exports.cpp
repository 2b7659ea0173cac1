/// @file
/// The keys here are never translated, since scripts rely on them.
#include <parlor/classroom/exports.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/reception.hpp>
#include <parlor/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <ostream>

namespace parlor::classroom {
namespace {

/// JSON as it is written within another value, some spaces in.
std::string indented(const nlohmann::ordered_json& json, std::size_t depth) {
    std::string text;
    for (const char each : json.dump(2)) {
        text.append(1, each).append(each == '\n' ? depth : 0, ' ');
    }
    return text;
}

} // namespace

std::string asCsv(const Marksheet& sheet) {
    std::string csv = "rank,name";
    for (const std::string& key : sheet.keys) {
        // A rival's name is a key too.
        const bool plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        csv.append(",").append(plain ? key : cellOf(key));
    }
    csv += ",id,late,status,points";
    for (const Mark* mark : sheet.ranked()) {
        csv.append("\r\n")
            .append(mark->marked() ? std::to_string(mark->rank) : "")
            .append(",")
            .append(cellOf(mark->student.name));
        for (std::size_t key = 0; key < sheet.keys.size(); ++key) {
            csv.append(",").append(mark->marked() ? figureOf(mark->result.numbers[key]) : "");
        }
        csv.append(",")
            .append(mark->student.id ? cellOf(*mark->student.id) : "")
            .append(mark->student.late ? ",1," : ",0,");
        csv.append(nameOf(mark->reception.status))
            .append(",")
            .append(figureOf(mark->points.value_or(NAN)));
    }
    return forSpreadsheet(csv + "\r\n");
}

nlohmann::ordered_json toJson(const Student& student, const Reception& reception) {
    using Json = nlohmann::ordered_json;
    return {{"name", student.name},
            {"id", student.id ? Json(*student.id) : Json()},
            {"late", student.late},
            {"status", nameOf(reception.status)},
            {"detail", reception.detail}};
}

void writeJson(const Marksheet& sheet, std::ostream& out) {
    using Json = nlohmann::ordered_json;
    Json head = Json::parse(sheet.json);
    head.update({{"skipped", sheet.skipped},
                 {"not_in_gradebook", sheet.notInGradebook},
                 {"not_handed_in", sheet.notHandedIn}});
    const std::string text = head.dump(2);
    out << text.substr(0, text.rfind('\n')) << ",\n  \"bots\": [";
    for (const Mark& mark : sheet.marks) {
        Json bot = toJson(mark.student, mark.reception);
        bot.update({{"rank", mark.marked() ? Json(mark.rank) : Json()},
                    {"points", mark.points ? Json(*mark.points) : Json()},
                    {"same_as", mark.sameAs}});
        bot.update(Json::parse(mark.marked() ? mark.result.json : sheet.unmarkedJson));
        out << (&mark == sheet.marks.data() ? "" : ",") << "\n    " << indented(bot, 4);
    }
    out << "\n  ]\n}\n";
}

std::vector<std::string> mismatchesIn(const text::Language& tr, const Marksheet& sheet) {
    std::vector<std::string> lines;
    // Names in a gradebook have commas of their own.
    if (!sheet.notInGradebook.empty()) {
        lines.push_back(tr.labelled(tr("Handed in, but not in the gradebook"),
                                    text::joined(sheet.notInGradebook, "; ")));
    }
    std::vector<std::string> unfilled;
    for (const Mark& mark : sheet.marks) {
        if (mark.enterable && !(*mark.enterable && mark.points)) {
            unfilled.push_back(mark.label);
        }
    }
    if (!unfilled.empty()) {
        lines.push_back(tr.labelled(
            tr("Cells left as they were, for having no points, being excused or handing in twice"),
            text::joined(unfilled, "; ")));
    }
    if (!sheet.notHandedIn.empty()) {
        lines.push_back(tr.labelled(tr("In the gradebook, but handed nothing in"),
                                    text::joined(sheet.notHandedIn, "; ")));
    }
    return lines;
}

std::vector<std::string> likenessesIn(const text::Language& tr, const Marksheet& sheet) {
    std::map<std::uint64_t, std::vector<std::string>> groups;
    for (const Mark& mark : sheet.marks) {
        if (!mark.sameAs.empty()) {
            groups[mark.result.play].push_back(mark.label);
        }
    }
    std::vector<std::string> lines;
    for (const auto& [play, names] : groups) {
        const bool starter = sheet.starter && play == sheet.starter->play;
        lines.push_back(tr.labelled(starter ? tr("Played exactly like the starter")
                                            : tr("Played exactly like each other"),
                                    text::joined(names, "; ")));
    }
    std::ranges::sort(lines);
    if (!lines.empty()) {
        lines.push_back(tr("That is a reason to look at their code, and no proof of copying. "
                           "Simple bots often play alike."));
    }
    return lines;
}

std::string explainSkipped(const text::Language& tr, const std::string& file) {
    return tr("Left out {file}, which was not taken for a student's program.", {{"file", file}});
}

} // namespace parlor::classroom
