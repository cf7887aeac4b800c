#include "core/report/case_report.h"

#include <algorithm>
#include <format>
#include <utility>

#include <QPdfWriter>

#include "core/analysis/wording.h"
#include "core/base/text.h"
#include "core/report/case_map.h"
#include "core/report/figure_file.h"
#include "core/report/table_plots.h"
#include "core/spec/tps_text.h"
#include "core/study/outline_store.h"
#include "core/study/score_store.h"

namespace immunoslide {
namespace {

constexpr QSizeF sheet = QSizeF(210, 297) * (96 / 25.4);
constexpr double sheetMargin = 50;
constexpr double textColumn = sheet.width() - (2 * sheetMargin);
constexpr double blockGap = 12;
constexpr double labelWidth = 90;

/// "2027-01-02 19:30 UTC".
std::string shownTime(const std::string& iso) {
    return iso.size() < 16 ? iso : std::format("{} {} UTC", iso.substr(0, 10), iso.substr(11, 5));
}

std::string areaText(double squareMillimeters) {
    return squareMillimeters > 0 && squareMillimeters < 0.001 ? "<0.001 mm²"
                                                              : std::format("{:.3f} mm²", squareMillimeters);
}

/// One page, whose map takes the room that the text leaves.
class CasePage {
public:
    explicit CasePage(const CaseReport& report)
        : report_(report),
          figures_(report.corrected ? report.corrected->result : report.raw),
          isSigned_(report.corrected && report.corrected->isSigned),
          corrections_(report.corrected ? correctionsFromJsonText(report.corrected->corrections) : Corrections()),
          assay_(assayOf(figures_)) {
        if (TpsScorer::canScore(report.layers)) {
            score_ = TpsScorer(report.raw, report.layers).review(corrections_);
        }
    }

    void paint(const FigureCanvas& canvas) const {
        double top = paintHead(canvas);
        const std::vector<std::pair<QString, QStringList>> lines = facts();
        const TextGrid table = gridOf(comparison(), textColumn * 0.52);
        const TextGrid areas = gridOf(classAreas(), textColumn * 0.4);
        double below = std::max(table.height(), hasClassAreas() ? areas.height() : 0) + 2 * blockGap;
        for (const auto& [label, texts] : lines) {
            below += static_cast<double>(texts.size()) * lineHeight();
        }
        const double foot = sheet.height() - sheetMargin;
        if (score_) {
            const QRectF box(sheetMargin, top, textColumn, foot - below - top);
            top = paintCaseMap(canvas, box, report_, *score_, corrections_) + blockGap / 2;
        }
        double bottom = paintTable(canvas, table, {sheetMargin, top});
        if (hasClassAreas()) {
            bottom = std::max(bottom, paintTable(canvas, areas, {sheetMargin + table.width() + 3 * blockGap, top}));
        }
        top = bottom + blockGap;
        for (const auto& [label, texts] : lines) {
            canvas.lines({sheetMargin, top}, Qt::AlignLeft, {label}, Type::Body, canvas.ink.faint);
            top += canvas.lines({sheetMargin + labelWidth, top}, Qt::AlignLeft, texts);
        }
        canvas.lines({sheetMargin, foot + 6}, Qt::AlignLeft, {QStringLiteral("ImmunoSlide " IMMUNOSLIDE_VERSION)},
                     Type::Small, canvas.ink.faint);
        canvas.lines({sheetMargin + textColumn, foot + 6}, Qt::AlignRight,
                     {worded("Research use only. Not for diagnosis or treatment decisions.")}, Type::Small,
                     canvas.ink.faint);
    }

private:
    static double paintTable(const FigureCanvas& canvas, const TextGrid& grid, QPointF at) {
        for (std::size_t row = 0; row < grid.rows(); ++row) {
            at.ry() += paintRuledRow(canvas, grid, row, at);
        }
        return at.y();
    }

    [[nodiscard]] bool hasClassAreas() const { return score_ && figures_.tpsMethod != TpsMethod::CellCount; }

    [[nodiscard]] std::vector<std::string> cautions() const {
        std::vector<std::string> lines;
        const auto add = [&](bool applies, const std::string& text) {
            if (applies) {
                lines.push_back(text);
            }
        };
        add(!isSigned_, "Unsigned: nobody has signed this score");
        add(figures_.model.demo, demoModelCaution);
        add(report_.synthetic, syntheticDataCaution);
        add(figures_.seenInTraining, "The model was trained on this slide");
        add(!report_.slide.stain.empty() && report_.slide.stain != "IHC",
            "This method is for PD-L1 IHC, and the slide is " + report_.slide.stain);
        add(figures_.tps && figures_.cells && figures_.cells->tumor < assay_.leastTumorCells,
            std::format("Fewer than the {} tumour cells that a score needs were counted", assay_.leastTumorCells));
        for (const auto& [area, cause] :
             {std::pair(figures_.unreadable, "unreadable"), {figures_.blurred, "out of focus"}}) {
            const double lost = area.value_or(SquareMillimeters{}).value;
            add(lost > 0, std::format("{} of tissue is {}, and was left out", areaText(lost), cause));
        }
        add(isSigned_ && isStale(report_.raw, report_.slide),
            "The slide’s outlines or pixel size have changed since this score was signed");
        return lines;
    }

    /// Returns where the map may start.
    [[nodiscard]] double paintHead(const FigureCanvas& canvas) const {
        double top = sheetMargin;
        canvas.lines({sheetMargin + textColumn, top}, Qt::AlignRight, {researchUseOnly()}, Type::Strong);
        top += canvas.lines({sheetMargin, top}, Qt::AlignLeft, {worded("PD-L1 case report")}, Type::Headline);
        const std::string patient = report_.slide.patient.empty() ? "No patient" : "Patient " + report_.slide.patient;
        for (const QString& line :
             {worded(patient) + " · " + printable(report_.slide.name), worded("Study: " + report_.study)}) {
            top += canvas.lines({sheetMargin, top}, Qt::AlignLeft, wrapped(line, textColumn, Type::Body, 1));
        }
        top += blockGap / 2;
        top += paintCautions(canvas, {sheetMargin, top}, textColumn, cautions()) + blockGap / 2;

        constexpr double enlarged = 1.7;
        const QString score = worded(headline(figures_));
        canvas.painter.save();
        canvas.painter.translate(sheetMargin, top);
        canvas.painter.scale(enlarged, enlarged);
        const double height = enlarged * canvas.lines({}, Qt::AlignLeft, {score}, Type::Headline);
        canvas.painter.restore();
        const double beside = enlarged * textWidth(score, Type::Headline) + 2 * blockGap;
        QPointF at(sheetMargin + beside, top + 3);
        if (figures_.tps) {
            at.ry() += canvas.lines(at, Qt::AlignLeft, {worded("Category " + categoryOf(figures_))}, Type::Strong);
        }
        at.ry() += canvas.lines(
            at, Qt::AlignLeft,
            wrapped(worded(figures_.tps ? callsText() : figures_.reason), textColumn - beside, Type::Body, 4));
        return std::max(top + height, at.y()) + blockGap / 2;
    }

    [[nodiscard]] std::string callsText() const {
        std::vector<std::string> calls;
        for (const CutoffCall& call : cutoffCalls(figures_.tps.value_or(Percent{}), assay_.cutoffs)) {
            calls.push_back(call.text() + (call.near ? " (near the cut-off)" : ""));
        }
        return "At each cut-off: " + listed(calls);
    }

    [[nodiscard]] static std::string categoryOf(const Result& result) {
        return result.tps ? tpsCategory(*result.tps, assayOf(result).cutoffs) : "–";
    }

    [[nodiscard]] TextTable comparison() const {
        TextTable table{.header = {"", "Raw"}};
        std::vector<const Result*> columns{&report_.raw};
        if (report_.corrected) {
            table.header.emplace_back(isSigned_ ? "Signed" : "Corrected");
            columns.push_back(&figures_);
        }
        const auto row = [&](const char* name, const auto& textOf) {
            std::vector<std::string>& cells = table.rows.emplace_back(1, name);
            for (const Result* result : columns) {
                cells.push_back(textOf(*result));
            }
        };
        const auto areaOf = [](SquareMillimeters Fragment::* member) {
            return [member](const Result& result) {
                double sum = 0;
                for (const Fragment& fragment : result.fragments) {
                    sum += (fragment.*member).value;
                }
                return areaText(sum);
            };
        };
        const auto countOf = [](int CellCount::* member) {
            return
                [member](const Result& result) { return std::to_string(result.cells.value_or(CellCount{}).*member); };
        };
        row("Score", headline);
        row("Category", categoryOf);
        row("Scored tissue", areaOf(&Fragment::tissue));
        if (figures_.tpsMethod == TpsMethod::CellCount) {
            row("Tumour cells", countOf(&CellCount::tumor));
            row("Positive cells", countOf(&CellCount::positive));
            row("Cells set aside", countOf(&CellCount::setAside));
            row("DAB threshold", [](const Result& result) { return std::format("{:.3g}", assayOf(result).threshold); });
        } else {
            row("Positive tumour", areaOf(&Fragment::positive));
            row("Negative tumour", areaOf(&Fragment::negative));
            if (figures_.cells) {
                // Beside a network, counting stops once there are plenty.
                row("Tumour cells",
                    [&](const Result& result) { return "at least " + countOf(&CellCount::tumor)(result); });
            }
        }
        return table;
    }

    [[nodiscard]] TextTable classAreas() const {
        TextTable table{.header = {"Class", "Scored area"}};
        for (int index = 0; score_ && index < static_cast<int>(RegionClass::NonTissue); ++index) {
            table.rows.push_back({std::string(nameOf(static_cast<RegionClass>(index))),
                                  areaText(score_->classAreas.at(static_cast<std::size_t>(index)).value)});
        }
        return table;
    }

    [[nodiscard]] std::vector<std::pair<QString, QStringList>> facts() const {
        std::vector<std::pair<QString, QStringList>> lines;
        const auto addAsIs = [&](const char* label, const QString& text, int mostLines) {
            if (!text.isEmpty()) {
                lines.emplace_back(worded(label), wrapped(text, textColumn - labelWidth, Type::Body, mostLines));
            }
        };
        const auto add = [&](const char* label, const std::string& text) { addAsIs(label, worded(text), 2); };
        const ModelIdentity& model = figures_.model;
        add("Method", std::string(tpsMethodTitle(figures_)));
        if (figures_.tpsMethod == TpsMethod::CellCount) {
            // Its name has the raw threshold, which may not be the one in force.
            add("Model", "None: no trained model was used");
            add("Settings hash", model.hash);
        } else {
            addAsIs("Model",
                    (model.demo ? worded(model.name + " (demo model)") : printable(model.name)) +
                        worded(model.trainedOn.empty() ? "" : ", trained on " + model.trainedOn),
                    2);
            add("Model hash", model.hash);
        }
        add("Assay", std::format("{}; a score needs {} tumour cells", assay_.name, assay_.leastTumorCells));
        add("Analysed", shownTime(report_.raw.created) +
                            (report_.raw.regionsHash.empty() || outlinesChanged(report_.raw) ? "" : ", with outlines"));
        const QString author =
            report_.corrected
                ? printable(std::format("{}, {}", report_.corrected->rater, shownTime(report_.corrected->time)))
                : QString();
        addAsIs("Corrections",
                worded(describe(corrections_)) + (report_.corrected && !isSigned_ ? " (" + author + ")" : QString()),
                2);
        addAsIs("Signed", isSigned_ ? author : worded("Unsigned"), 2);
        addAsIs("Note", printable(corrections_.note), 12);
        if (!report_.amended.empty()) {
            const CorrectedScore& last = report_.amended.back();
            add("Amends",
                std::format(
                    "{}, signed by {}, {}{}", headline(last.result), last.rater, shownTime(last.time),
                    report_.amended.size() > 1 ? std::format("; and {} earlier", report_.amended.size() - 1) : ""));
        }
        return lines;
    }

    const CaseReport& report_;
    const Result& figures_;
    bool isSigned_;
    Corrections corrections_;
    Assay assay_;
    /// Only for the map and the class areas: a signed score's figures are the frozen ones.
    std::optional<TpsScore> score_;
};

}  // namespace

CaseReport caseReportOf(const Study& study, SlideId slide) {
    const StudyContents contents = study.contents();
    requireSighted(contents);
    const StudySlide* stored = findSlide(contents, slide);
    const std::map<SlideId, SlideScores> all = tpsScores(contents);
    const auto found = all.find(slide);
    if (stored == nullptr || found == all.end()) {
        throw InputError("{}: there is no PD-L1 result to report", stored != nullptr ? stored->name : "This slide");
    }
    const SlideScores& scores = found->second;
    if (scores.stale || scores.counting().status == Status::Failed) {
        throw InputError("{}: its PD-L1 result {}; run the analysis again", stored->name,
                         scores.stale ? "is out of date" : "failed");
    }
    const CorrectedScore* corrected = scores.signedScore != nullptr ? scores.signedScore : scores.corrected;
    const Result& raw = corrected != nullptr ? *findResult(contents, corrected->resultId) : *scores.raw;
    CaseReport report{.study = contents.title,
                      .slide = *stored,
                      .synthetic = contents.synthetic || stored->synthetic,
                      .raw = raw,
                      .layers = study.layers(raw.id),
                      .corrected = corrected != nullptr ? std::optional(*corrected) : std::nullopt};
    std::ranges::copy_if(
        contents.correctedScores, std::back_inserter(report.amended),
        [&](const CorrectedScore& score) { return score.slide == slide && score.isSigned && &score != corrected; });
    return report;
}

void paintCaseReport(QPainter& painter, const CaseReport& report) {
    const Ink ink;
    CasePage(report).paint(FigureCanvas(painter, ink));
}

void writeCaseReport(const Path& file, const CaseReport& report) {
    if (folded(file.extension().string()) != ".pdf") {
        throw InputError("{}: a case report's name must end in .pdf", file.string());
    }
    writeFile(file, pdfBytes("PD-L1 case report", QPageSize(QPageSize::A4),
                             [&](QPainter& painter, QPdfWriter& /*pages*/) { paintCaseReport(painter, report); }));
}

}  // namespace immunoslide
