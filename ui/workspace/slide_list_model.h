#pragma once

#include <vector>

#include <QAbstractListModel>

#include "core/study/study_contents.h"
#include "ui/workspace/thumbnails.h"

namespace immunoslide {

class JobRunner;

/// The slides that pass a filter, in the study's order. A row's text has three lines: name, facts and status.
class SlideListModel : public QAbstractListModel {
    Q_OBJECT

public:
    SlideListModel(const JobRunner& runner, QObject* parent);

    void list(const StudyContents& contents, const QString& filter);

    [[nodiscard]] const StudySlide& slideAt(int row) const { return rows_.at(static_cast<std::size_t>(row)).slide; }
    /// -1 if it is not listed.
    [[nodiscard]] int rowOf(SlideId slide) const;
    /// Call when a slide has opened, in case its thumbnail had not.
    void retryThumbnails() { thumbnails_.forgetFailures(); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        StudySlide slide;
        QString facts;
        QString status;
    };

    void announceRows();

    const JobRunner& runner_;
    std::vector<Row> rows_;
    bool blinded_ = false;
    /// Asking for a picture is what starts its reading.
    mutable Thumbnails thumbnails_;
};

}  // namespace immunoslide
