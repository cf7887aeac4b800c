#include "ui/cohort/cohort_index.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_map>

#include "ui/common/qt_text.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

constexpr std::array methods{Method::Aipco, Method::Tps, Method::Tumor};

Cell textCell(const std::string& text) {
    return {.text = toQt(text)};
}

Cell monthsCell(const std::optional<FollowUp>& followUp) {
    return followUp ? Cell{.text = shownNumber(followUp->months, 'f', 1), .number = followUp->months} : Cell();
}

Cell statusCell(const std::optional<FollowUp>& followUp) {
    if (!followUp) {
        return {};
    }
    return followUp->event ? Cell{.text = CohortIndex::tr("Event")}
                           : Cell{.text = CohortIndex::tr("Censored"), .look = Look::Faint};
}

/// A number keeps the digits that it was written with.
Cell covariateCell(const Covariate& covariate, std::size_t row) {
    const std::optional<double> number = covariate.number(row);
    return {.text = number ? shownText(covariate.text(row)) : toQt(covariate.text(row)), .number = number};
}

Cell pdL1Cell(const ReportedPdL1& pdL1) {
    return pdL1.percent ? Cell{.text = shownText(std::format("{}%", *pdL1.percent)), .number = pdL1.percent}
                        : textCell(pdL1.category);
}

std::optional<double> figureOf(const Result& result) {
    if (result.status != Status::Ok) {
        return std::nullopt;
    }
    if (result.method == Method::Tps) {
        return result.tps ? std::optional(result.tps->value) : std::nullopt;
    }
    if (result.method == Method::Tumor) {
        return result.tumor ? std::optional(result.tumor->value) : std::nullopt;
    }
    return result.score;
}

QStringList marksOf(const CountingResult& counting) {
    const Result& result = *counting.result;
    if (result.method == Method::Tps) {
        return ScoreWording::marks(counting);
    }
    return (result.model.demo ? QStringList{CohortIndex::tr("demo")} : QStringList()) +
           ScoreWording::aipcoMarks(result);
}

}  // namespace

QString roleLabel(Role role) {
    const std::array labels{CohortIndex::tr("Training"), CohortIndex::tr("Cut-off"), CohortIndex::tr("Test")};
    return labels.at(static_cast<std::size_t>(role));
}

CohortNames::CohortNames(const std::vector<Patient>& patients) {
    for (const Patient& patient : patients) {
        trials.insert(patient.trial);
        arms.insert(patient.arm);
        if (patient.role) {
            roles.insert(*patient.role);
        }
    }
    trials.erase("");
    arms.erase("");
}

CohortIndex::CohortIndex(std::shared_ptr<const StudyContents> contents)
    : contents_(std::move(contents)),
      names_(contents_->patients),
      slidesOf_(contents_->patients.size()),
      awaitedOf_(contents_->patients.size()),
      results_(countingResults(*contents_)) {
    std::unordered_map<std::string_view, std::size_t> indexOf;
    for (std::size_t patient = 0; patient < contents_->patients.size(); ++patient) {
        indexOf[contents_->patients[patient].id] = patient;
    }
    for (const StudySlide& slide : contents_->slides) {
        const auto found = indexOf.find(slide.patient);
        patientOf_.push_back(found == indexOf.end() ? nullptr : &contents_->patients[found->second]);
        if (found != indexOf.end()) {
            slidesOf_[found->second].push_back(&slide);
        }
    }
    for (const AwaitedSlide& slide : contents_->awaitedSlides) {
        if (const auto found = indexOf.find(slide.patient); found != indexOf.end()) {
            ++awaitedOf_[found->second];
        }
    }
}

QString CohortIndex::titleOf(Method method) {
    const std::array titles{tr("Tumour"), tr("AIPCO"), tr("TPS")};
    return titles.at(static_cast<std::size_t>(method));
}

Cell CohortIndex::slidesCell(std::size_t patient) const {
    std::map<QString, int> counts;
    QStringList names;
    for (const StudySlide* slide : slidesOf_[patient]) {
        ++counts[slide->stain.empty() ? tr("unknown stain") : toQt(slide->stain)];
        names << toQt(slide->name);
    }
    QStringList parts;
    for (const auto& [stain, count] : counts) {
        parts << (count > 1 ? tr("%1 × %2").arg(count).arg(stain) : stain);
    }
    if (awaitedOf_[patient] > 0) {
        parts << tr("%1 not found yet").arg(awaitedOf_[patient]);
    }
    return {.text = parts.join(QStringLiteral(", ")),
            .number = static_cast<double>(names.size()),
            .look = names.isEmpty() ? Look::Faint : Look::Plain,
            .tip = names.join(u'\n')};
}

Cell CohortIndex::resultCell(const std::vector<const StudySlide*>& slides, Method method) const {
    Cell cell;
    QStringList texts;
    QStringList tips;
    for (const StudySlide* slide : slides) {
        const auto found = results_.find({slide->id, method});
        if (found == results_.end()) {
            continue;
        }
        const Result& result = *found->second.result;
        const bool stale = found->second.stale;
        const std::optional<double> figure = stale ? std::nullopt : figureOf(result);
        const QString text = stale ? tr("Stale") : shownText(headline(result));
        const QStringList marks = figure ? marksOf(found->second) : QStringList();
        texts << (marks.isEmpty() ? text : tr("%1 (%2)").arg(text, marks.join(QStringLiteral(", "))));
        tips
            << QStringList{toQt(slide->name), modelLabel(result.model), shownText(result.reason)}.join(u'\n').trimmed();
        // Each slide's own result is shown, and the row sorts by the first.
        cell.number = cell.number ? cell.number : figure;
        cell.look = figure ? cell.look : Look::Warning;
    }
    cell.text = texts.join(factSeparator());
    cell.tip = tips.join(QStringLiteral("\n\n"));
    return cell;
}

void CohortIndex::addResultColumns(RowGrid& grid, const SlidesOfRow& slidesOfRow) const {
    for (const Method method : methods) {
        if (std::ranges::any_of(results_, [&](const auto& entry) { return entry.first.second == method; })) {
            grid.columns.push_back({titleOf(method), [self = shared_from_this(), slidesOfRow, method](std::size_t row) {
                                        return self->resultCell(slidesOfRow(row), method);
                                    }});
        }
    }
}

RowGrid CohortIndex::patientGrid(const CohortFilter& filter) const {
    const auto self = shared_from_this();
    const std::vector<Patient>& patients = contents_->patients;
    RowGrid grid;
    const auto add = [&]<typename Value>(const QString& title, Value Patient::* member, auto cellOf) {
        if (std::ranges::any_of(patients, [&](const Patient& patient) { return patient.*member != Value{}; })) {
            grid.columns.push_back(
                {title, [=](std::size_t row) { return cellOf(self->contents_->patients[row].*member); }});
        }
    };
    add(tr("Patient"), &Patient::id, textCell);
    add(tr("Trial"), &Patient::trial, textCell);
    add(tr("Arm"), &Patient::arm, textCell);
    add(tr("Role"), &Patient::role,
        [](std::optional<Role> role) { return role ? Cell{.text = roleLabel(*role)} : Cell(); });
    if (!contents_->slides.empty() || !contents_->awaitedSlides.empty()) {
        grid.columns.push_back({tr("Slides"), [self](std::size_t row) { return self->slidesCell(row); }});
    }
    addResultColumns(grid, [self](std::size_t row) { return self->slidesOf_[row]; });
    add(tr("PD-L1"), &Patient::pdL1, pdL1Cell);
    add(tr("Response"), &Patient::response, textCell);
    add(tr("OS (months)"), &Patient::os, monthsCell);
    add(tr("OS status"), &Patient::os, statusCell);
    add(tr("PFS (months)"), &Patient::pfs, monthsCell);
    add(tr("PFS status"), &Patient::pfs, statusCell);
    for (const Covariate& covariate : contents_->covariates) {
        grid.columns.push_back(
            {toQt(covariate.name()), [covariate](std::size_t row) { return covariateCell(covariate, row); }});
    }
    grid.showAll(patients.size());
    std::erase_if(grid.rows, [&](std::size_t row) { return !filter.selects(patients[row]); });
    return grid;
}

RowGrid CohortIndex::slideGrid(const CohortFilter& filter) const {
    const auto self = shared_from_this();
    RowGrid grid;
    const auto add = [&](const QString& title, auto cellOf) {
        grid.columns.push_back({title, [=](std::size_t row) { return cellOf(self->contents_->slides[row]); }});
    };
    const auto orMissing = [](const std::string& text, const QString& missing) {
        return text.empty() ? Cell{.text = missing, .look = Look::Warning} : textCell(text);
    };
    add(tr("Slide"), [](const StudySlide& slide) {
        return Cell{.text = slide.synthetic ? tr("%1 (synthetic)").arg(toQt(slide.name)) : toQt(slide.name),
                    .tip = pathText(slide.path)};
    });
    add(tr("Patient"), [=](const StudySlide& slide) { return orMissing(slide.patient, tr("None")); });
    add(tr("Stain"), [=](const StudySlide& slide) { return orMissing(slide.stain, tr("Unknown")); });
    add(tr("Pixel size (µm)"), [=](const StudySlide& slide) {
        return slide.mpp ? Cell{.text = shownNumber(slide.mpp->value, 'g', 4), .number = slide.mpp->value}
                         : orMissing({}, tr("Unknown"));
    });
    addResultColumns(grid, [self](std::size_t row) { return std::vector{&self->contents_->slides[row]}; });
    add(tr("Folder"),
        [](const StudySlide& slide) { return Cell{.text = pathText(slide.path.parent_path()), .look = Look::Faint}; });
    grid.showAll(contents_->slides.size());
    std::erase_if(grid.rows, [&](std::size_t row) {
        return !filter.selects(patientOf_[row] != nullptr ? *patientOf_[row] : Patient());
    });
    return grid;
}

const StudySlide* CohortIndex::slideBehind(std::size_t patient, const QString& columnTitle) const {
    const auto rank = [&](const StudySlide* slide) {
        const bool hasResult = std::ranges::any_of(methods, [&](Method method) {
            return titleOf(method) == columnTitle && results_.contains({slide->id, method});
        });
        return std::pair(hasResult, slide->stain == (columnTitle == tr("PD-L1") ? "IHC" : "H&E"));
    };
    const std::vector<const StudySlide*>& slides = slidesOf_.at(patient);
    return slides.empty() ? nullptr : std::ranges::max(slides, {}, rank);
}

}  // namespace immunoslide
