#include <parlor/classroom/student.hpp>

#include <map>

namespace parlor::classroom {

std::vector<std::string> labelsOf(const std::vector<Student>& students) {
    std::map<std::string, int> namesakes;
    for (const Student& student : students) {
        ++namesakes[student.name];
    }
    std::vector<std::string> labels;
    labels.reserve(students.size());
    for (const Student& student : students) {
        labels.push_back(student.name + (namesakes[student.name] > 1 && student.id
                                             ? " (" + *student.id + ')'
                                             : ""));
    }
    return labels;
}

} // namespace parlor::classroom
