#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <QList>
#include <QObject>

#include "core/study/review_store.h"
#include "ui/common/background.h"

class QAction;
class QWidget;

namespace immunoslide {

class StudySession;

/// The Review menu. Its actions enable themselves as the session changes.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of this and of its dialogs.
    ReviewActions(StudySession& session, QWidget* window);
    /// Abandons, whole, a package whose slides are still being copied.
    ~ReviewActions() override;

    /// In the menu's order, separators included.
    [[nodiscard]] QList<QAction*> actions() const { return actions_; }

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);

private:
    QAction* add(const QString& text, const char* name, void (ReviewActions::*trigger)());
    void enableActions();
    void askWhoIsReading();

    void startRound();
    void showRounds();
    void unblind();
    void importGlassScores();
    void exportPackage();
    void writePackage(const PackageRequest& request);
    void mergePackages();

    StudySession& session_;
    QWidget* window_;
    QList<QAction*> actions_;
    QAction* start_;
    QAction* rounds_;
    QAction* unblind_;
    QAction* glass_;
    QAction* export_;
    QAction* merge_;
    /// Set to abandon the export under way.
    std::shared_ptr<std::atomic<bool>> abandonExport_;
    Background background_{1};
};

}  // namespace immunoslide
