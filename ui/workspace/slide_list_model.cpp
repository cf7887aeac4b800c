#include "ui/workspace/slide_list_model.h"

#include <algorithm>
#include <set>

#include "ui/common/qt_text.h"
#include "ui/jobs/job_runner.h"
#include "ui/workspace/result_wording.h"

namespace immunoslide {
namespace {

/// A score says more than a tumour area; of two scores, the one for the slide's stain does.
QString mainResult(const StudySlide& slide, const CountingResults& results) {
    const bool ihc = slide.stain == "IHC";
    for (const Method method : {ihc ? Method::Tps : Method::Aipco, ihc ? Method::Aipco : Method::Tps, Method::Tumor}) {
        if (const auto found = results.find({slide.id, method}); found != results.end()) {
            return ResultWording(found->second, slide).oneLine();
        }
    }
    return SlideListModel::tr("Not analysed");
}

QString factsOf(const StudySlide& slide) {
    QStringList facts{toQt(slide.patient), toQt(slide.stain),
                      slide.synthetic ? SlideListModel::tr("synthetic") : QString()};
    facts.removeAll(QString());
    return facts.join(factSeparator()).simplified();
}

std::set<SlideId> slidesReadInRound(const StudyContents& contents) {
    std::set<SlideId> slides;
    for (const Read& read : contents.reads) {
        if (!contents.rounds.empty() && read.round == contents.rounds.front().id) {
            slides.insert(read.slide);
        }
    }
    return slides;
}

}  // namespace

SlideListModel::SlideListModel(const JobRunner& runner, QObject* parent) : QAbstractListModel(parent), runner_(runner) {
    connect(&thumbnails_, &Thumbnails::arrived, this, &SlideListModel::announceRows);
    connect(&runner_, &JobRunner::jobsChanged, this, &SlideListModel::announceRows);
}

void SlideListModel::list(const StudyContents& contents, const QString& filter) {
    blinded_ = contents.blinded;
    const CountingResults results = countingResults(contents);
    const std::set<SlideId> read = slidesReadInRound(contents);
    std::vector<Row> rows;
    for (const StudySlide& slide : contents.slides) {
        Row row{.slide = slide,
                .facts = factsOf(slide),
                .status = !blinded_                 ? mainResult(slide, results)
                          : read.contains(slide.id) ? tr("Submitted")
                                                    : tr("To read")};
        if ((toQt(slide.name) + u'\n' + row.facts + u'\n' + row.status).contains(filter, Qt::CaseInsensitive)) {
            rows.push_back(std::move(row));
        }
    }

    // In place if possible, so that results arriving in the background do not move the list under the user.
    const auto idOf = [](const Row& row) { return row.slide.id; };
    if (std::ranges::mismatch(rows_, rows, {}, idOf, idOf).in1 != rows_.end()) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows.size() > rows_.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(rows.size()) - 1);
        rows_ = std::move(rows);
        endInsertRows();
    } else {
        rows_ = std::move(rows);
    }
    announceRows();
}

void SlideListModel::announceRows() {
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

int SlideListModel::rowOf(SlideId slide) const {
    const auto found = std::ranges::find(rows_, slide, [](const Row& row) { return row.slide.id; });
    return found != rows_.end() ? static_cast<int>(found - rows_.begin()) : -1;
}

int SlideListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant SlideListModel::data(const QModelIndex& index, int role) const {
    const auto& [slide, facts, status] = rows_.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::ToolTipRole) {
        return plainTooltip((blinded_ ? toQt(slide.name) : pathText(slide.path)) + u'\n' + status);
    }
    if (role != Qt::DisplayRole && role != Qt::DecorationRole) {
        return {};
    }
    const QImage* picture = thumbnails_.find(slide);
    if (role == Qt::DecorationRole) {
        return picture != nullptr ? *picture : QImage();
    }
    const bool working =
        !blinded_ && std::ranges::any_of(std::array{Method::Tumor, Method::Aipco, Method::Tps}, [&](Method method) {
            return runner_.unfinishedAnalysis(Lane::Interactive, method, slide.path) != nullptr;
        });
    const bool lost = picture != nullptr && picture->isNull();
    return QStringList{toQt(slide.name).simplified(), facts,
                       lost      ? tr("File missing or unreadable")
                       : working ? tr("Working…")
                                 : status}
        .join(u'\n');
}

}  // namespace immunoslide
