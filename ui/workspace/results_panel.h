#pragma once

#include <map>

#include <QScrollArea>

#include "core/spec/result.h"

class QLabel;

namespace immunoslide {

class ResultCard;
class SlidePane;
class StudySession;

/// A card for each method's result on one pane's slide.
class ResultsPanel : public QScrollArea {
    Q_OBJECT

public:
    ResultsPanel(const StudySession& session, SlidePane& pane, QWidget* parent = nullptr);

private:
    void refresh();

    const StudySession& session_;
    const SlidePane& pane_;
    QLabel* withheld_;
    std::map<Method, ResultCard*> cards_;
};

}  // namespace immunoslide
