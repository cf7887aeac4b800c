#include "ui/study/score_wording.h"

#include <QDateTime>

#include "core/spec/tps_text.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

CountingResults countingResults(const StudyContents& contents) {
    CountingResults results;
    for (const auto& [key, result] : newestResults(contents)) {
        results[key] = CountingResult::of(*result, *findSlide(contents, key.first));
    }
    for (const auto& [slide, scores] : tpsScores(contents)) {
        results[{slide, Method::Tps}] = CountingResult::of(scores);
    }
    return results;
}

QString ScoreWording::area(SquareMillimeters area) {
    const bool tiny = area.value > 0 && area.value < 0.01;
    return tr("%1 mm²").arg(tiny ? u'<' + shownNumber(0.01) : shownNumber(area.value, 'f', 2));
}

QString ScoreWording::time(const std::string& iso) {
    return QDateTime::fromString(toQt(iso), Qt::ISODate).toLocalTime().toString(tr("d MMM yyyy, HH:mm"));
}

QStringList ScoreWording::marks(const CountingResult& tps) {
    QStringList marks;
    if (tps.stage != ScoreStage::Raw && !tps.stale) {
        marks << (tps.stage == ScoreStage::Signed ? tr("signed") : tr("corrected"));
    }
    return marks << shortMethod(*tps.result);
}

QStringList ScoreWording::aipcoMarks(const Result& aipco) {
    QStringList marks;
    if (aipco.nearCutoff.value_or(false)) {
        marks << tr("near cut-off");
    }
    if (isUnfamiliar(aipco)) {
        marks << tr("unlike training");
    }
    return marks;
}

QString ScoreWording::shortMethod(const Result& tps) {
    if (tps.tpsMethod == TpsMethod::CellCount) {
        return tr("cell count");
    }
    return tps.model.demo ? tr("demo network") : tr("network");
}

QString ScoreWording::method(const Result& tps) {
    return shownText(tpsMethodTitle(tps)) + factSeparator() + toQt(assayOf(tps).name);
}

QString ScoreWording::percent(Percent score, const Result& tps) {
    return shownText(formatTps(score, assayOf(tps).cutoffs));
}

QString ScoreWording::signature(const CorrectedScore& score) {
    return tr("Signed by %1, %2").arg(toQt(score.rater), time(score.time));
}

QStringList ScoreWording::cells(const Result& tps) {
    if (!tps.cells) {
        return {};
    }
    if (tps.tpsMethod == TpsMethod::CellCount) {
        return {tr("Tumour cells: %L1 (%L2 positive)").arg(tps.cells->tumor).arg(tps.cells->positive),
                tr("Other cells, set aside: %L1").arg(tps.cells->setAside)};
    }
    return {tr("Tumour cells: %1").arg(cellsBesideNetwork(tps))};
}

QString ScoreWording::cellsBesideNetwork(const Result& tps) {
    if (!tps.cells) {
        return tr("not counted");
    }
    // Counting stops where there are plenty.
    return tps.cells->tumor >= assayOf(tps).leastTumorCells ? tr("at least %L1, enough").arg(tps.cells->tumor)
                                                            : tr("%L1 counted").arg(tps.cells->tumor);
}

QStringList ScoreWording::flags(const Result& tps) {
    if (tps.status != Status::Ok || !tps.tps) {
        return {};
    }
    QStringList lines;
    const Assay assay = assayOf(tps);
    for (const CutoffCall& call : cutoffCalls(*tps.tps, assay.cutoffs)) {
        if (call.near) {
            lines << tr("Near the %1% cut-off: a small change could alter the category.").arg(shownNumber(call.cutoff));
        }
    }
    if (tps.cells && tps.cells->tumor < assay.leastTumorCells) {
        lines << tr("Fewer than the %L1 tumour cells that a score needs were counted.").arg(assay.leastTumorCells);
    }
    return lines;
}

}  // namespace immunoslide
