#pragma once

#include <functional>

#include <QCoreApplication>

#include "core/study/review_store.h"

class QWidget;

namespace immunoslide {

class FormDialog;
class StudySession;

/// Opens the Review menu's dialogs. Those that change the study do so themselves, and then tell `inform`.
class ReviewDialogs {
    Q_DECLARE_TR_FUNCTIONS(ReviewDialogs)

public:
    using Informer = std::function<void(const QString&)>;

    ReviewDialogs(StudySession& session, QWidget* window, Informer inform);

    void startRound() const;
    void showRounds() const;
    void unblind() const;
    void importGlassScores(const Path& table, const GlassOutline& outline) const;
    /// `chosen` gets all but the file.
    void choosePackage(const std::function<void(PackageRequest)>& chosen) const;
    void showMergeSummary(const QString& summary) const;
    void askWhoIsReading() const;

private:
    /// It closes if another study is opened.
    [[nodiscard]] FormDialog* newDialog(const QString& title, const QString& explanation,
                                        const QString& action = {}) const;

    StudySession& session_;
    QWidget* window_;
    Informer inform_;
};

}  // namespace immunoslide
