#include "ui/study/survival_summary.h"

#include <QBoxLayout>
#include <QGridLayout>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/model_choice.h"
#include "ui/study/plotted_group.h"

namespace immunoslide {
namespace {

/// Adds decimals until rounding no longer moves `value` onto or across `limit`.
QString keepingItsSide(double value, double limit, int decimals) {
    QString text = QString::number(value, 'f', decimals);
    while (decimals < 9 && (text.toDouble() <=> limit) != (value <=> limit)) {
        text = QString::number(value, 'f', ++decimals);
    }
    return text;
}

QString formatRatio(double ratio) {
    return ratio < 0.1 ? QString::number(ratio, 'g', 2) : keepingItsSide(ratio, 1, 2);
}

QString formatMedian(const SurvivalCurve& curve) {
    if (curve.patients() == 0) {
        return QStringLiteral("–");
    }
    const auto months = [](std::optional<double> time) {
        return time ? QString::number(*time, 'f', 1) : SurvivalSummary::tr("NR");
    };
    const MedianSurvival& median = curve.median;
    return QStringLiteral("%1 (%2–%3)").arg(months(median.time), months(median.lower), months(median.upper));
}

}  // namespace

QString formatP(double p) {
    return p < 0.001 ? QStringLiteral("p < 0.001") : QStringLiteral("p = ") + keepingItsSide(p, 0.05, 3);
}

QString describeExclusions(const CohortAnalysis& analysis) {
    QStringList lines;
    for (const auto& [exclusion, count] : analysis.excluded) {
        lines << QStringLiteral("%1 %2").arg(count).arg(toQt(describe(exclusion)));
    }
    return lines.join(u'\n');
}

SurvivalSummary::SurvivalSummary(QWidget* parent)
    : QWidget(parent),
      groups_(new QGridLayout),
      logRank_(paragraph(Tone::Strong)),
      hazardRatio_(paragraph(Tone::Strong)),
      hazardInterval_(paragraph(Tone::Plain)),
      patients_(paragraph(Tone::Plain)),
      model_(paragraph(Tone::Plain)) {
    groups_->setObjectName("groups");
    groups_->setHorizontalSpacing(12);
    int column = 0;
    for (const QString& heading : {QString(), tr("n"), tr("Events"), tr("Median (95% CI)")}) {
        groups_->addWidget(plainLabel(Tone::Faint, heading), 0, column++, Qt::AlignRight);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(4);
    layout->addLayout(groups_);
    layout->addWidget(paragraph(
        Tone::Faint, tr("Medians are in months; NR is not reached. Ticks on the curves mark censored patients.")));
    const auto addSection = [layout](const QString& title, std::initializer_list<QLabel*> labels) {
        layout->addSpacing(12);
        layout->addWidget(plainLabel(Tone::Section, title));
        for (QLabel* label : labels) {
            layout->addWidget(label);
        }
    };
    addSection(tr("AIPCO+ against AIPCO-"), {logRank_, hazardRatio_, hazardInterval_});
    addSection(tr("Patients"), {patients_});
    addSection(tr("Model"), {model_});
    layout->addStretch();
}

void SurvivalSummary::summarize(const CohortAnalysis& analysis) {
    int row = 0;
    for (const PlottedGroup& group : plottedGroups(analysis)) {
        const SurvivalCurve& curve = group.survival.curve;
        setCell(++row, 0, toQt(group.survival.name));
        setCell(row, 1, QString::number(curve.patients()));
        setCell(row, 2, QString::number(curve.events()));
        setCell(row, 3, formatMedian(curve));
        groups_->itemAtPosition(row, 0)->widget()->setStyleSheet(QStringLiteral("font-weight: 600; color: ") +
                                                                 group.color.name());
    }

    logRank_->setText(analysis.logRank ? tr("Log-rank %1").arg(formatP(analysis.logRank->p))
                                       : tr("Log-rank test: not estimable"));
    const auto& hazard = analysis.hazardRatio;
    hazardRatio_->setText(hazard ? tr("Hazard ratio %1").arg(formatRatio(hazard->ratio))
                                 : tr("Hazard ratio: not estimable"));
    showText(hazardInterval_,
             hazard ? tr("95% CI %1–%2").arg(formatRatio(hazard->lower), formatRatio(hazard->upper)) : QString());

    QString patients = tr("%1 of %2 are in the curves.").arg(analysis.all.curve.patients()).arg(analysis.rows.size());
    if (!analysis.excluded.empty()) {
        patients += tr(" Excluded:\n%1").arg(describeExclusions(analysis));
    }
    patients_->setText(patients);
    model_->setText(
        tr("%1\nCut-off: %2")
            .arg(modelLabel(analysis.model), toQt(formatScoreAndCutoff(analysis.cutoff, analysis.cutoff).second)));
}

void SurvivalSummary::setCell(int row, int column, const QString& text) {
    if (groups_->itemAtPosition(row, column) == nullptr) {
        groups_->addWidget(plainLabel(Tone::Plain), row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    static_cast<QLabel*>(groups_->itemAtPosition(row, column)->widget())->setText(text);
}

}  // namespace immunoslide
