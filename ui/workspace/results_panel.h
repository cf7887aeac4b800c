#pragma once

#include <map>
#include <optional>

#include <QStackedWidget>

#include "core/spec/result.h"

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace immunoslide {

class ResultCard;
class SignoutPanel;
class SlidePane;
class StudySession;

/// A card for each method's result on one pane's slide or, in their place, the details of one: AIPCO's patches, or
/// the review of a TPS. Details stay open from slide to slide, wherever there are some.
class ResultsPanel : public QStackedWidget {
    Q_OBJECT

public:
    ResultsPanel(const StudySession& session, SlidePane& pane, QWidget* parent = nullptr);

    [[nodiscard]] SignoutPanel& signout() const { return *signout_; }
    [[nodiscard]] bool hasDetails(Method method) const;
    /// Nothing goes back to the cards.
    void showDetails(std::optional<Method> method);

private:
    void buildCards();
    void addDetails(Method method, const QString& title, QWidget* contents);
    void refresh();

    const StudySession& session_;
    SlidePane& pane_;
    QScrollArea* overview_;
    QVBoxLayout* column_;
    QLabel* withheld_;
    SignoutPanel* signout_ = nullptr;
    std::map<Method, ResultCard*> cards_;
    std::map<Method, QWidget*> details_;
    std::optional<Method> wanted_;
};

}  // namespace immunoslide
