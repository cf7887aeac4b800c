#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include <QList>
#include <QObject>

#include "core/study/review_store.h"
#include "ui/common/background.h"
#include "ui/review/review_dialogs.h"

class QAction;
class QWidget;

namespace immunoslide {

class StudySession;

/// The Review menu. Its actions enable themselves as the session changes. When a study with a blinded round opens and
/// the user has never given their name, it asks for it.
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
    /// While the name is awaited, nothing of the study may show or be reachable.
    void covered(bool covered);

private:
    QAction* add(const QString& text, const char* name, const std::function<void()>& trigger);
    void addSeparator();
    void enableActions();
    void askWhoIsReading();
    void importGlassScores();
    void exportPackage(PackageRequest request);
    void writePackage(const PackageRequest& request);
    void mergePackages(const std::vector<Path>& packages);

    StudySession& session_;
    QWidget* window_;
    int covers_ = 0;
    ReviewDialogs dialogs_;
    QList<QAction*> actions_;
    QAction* start_ = nullptr;
    QAction* rounds_ = nullptr;
    QAction* unblind_ = nullptr;
    QAction* export_ = nullptr;
    QAction* merge_ = nullptr;
    QAction* glass_ = nullptr;
    std::atomic<bool> abandonExport_ = false;
    Background background_{1};
};

}  // namespace immunoslide
