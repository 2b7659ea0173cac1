/// @file
/// Bars are SVG, which prints where backgrounds may not.
#include <parlor/classroom/pages/charts.hpp>

#include <parlor/text/html.hpp>

namespace parlor::classroom {
namespace {

using text::element;
using text::words;

/// A bar between two values, in the colour of a gain or of a loss.
std::string rectOf(const Span& span, double from, double to, bool loss) {
    return fmt::format(
        R"(<rect class="{}" x="{:.2f}%" y="12%" width="{:.2f}%" height="76%" rx="2"/>)",
        loss ? "loss" : "gain", span.at(std::min(from, to)), std::abs(span.at(to) - span.at(from)));
}

} // namespace

std::string barOf(const Span& span, const Plot& plot, double reference) {
    const Estimate& value = plot.value;
    std::string shapes = rectOf(span, 0, value.mean, plot.bad || value.mean < 0);
    if (reference > 0 && value.mean > reference) {
        shapes += rectOf(span, reference, value.mean, true);
    }
    shapes +=
        fmt::format(R"(<line class="reference" x1="{0:.2f}%" x2="{0:.2f}%" y1="-25%" y2="125%"/>)",
                    span.at(reference));
    if (value.error > 0) {
        shapes += fmt::format(
            R"(<g class="error"><line x1="{0:.2f}%" x2="{1:.2f}%" y1="50%" y2="50%"/>)"
            R"(<line x1="{0:.2f}%" x2="{0:.2f}%" y1="28%" y2="72%"/>)"
            R"(<line x1="{1:.2f}%" x2="{1:.2f}%" y1="28%" y2="72%"/></g>)",
            span.at(value.mean - 2 * value.error), span.at(value.mean + 2 * value.error));
    }
    return element("td class=chart", element("svg aria-hidden=true", shapes));
}

std::string chartOf(const std::vector<Plot>& plots, const std::string& style) {
    Span span;
    for (const Plot& plot : plots) {
        span.hold(plot.value);
    }
    std::string rows;
    for (const Plot& plot : plots) {
        rows += element("tr", words("td class=name", plot.label) + barOf(span, plot) +
                                  words("td class=figure", plot.figure));
    }
    return element("table class='plots " + style + '\'', rows);
}

} // namespace parlor::classroom
