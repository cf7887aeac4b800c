#pragma once

#include <map>

#include <QFrame>

#include "core/study/study_contents.h"

class QCheckBox;
class QLabel;
class QVBoxLayout;

namespace immunoslide {

class SlideMaps;

/// One method's result for the slide on screen, with a switch for each of its maps.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(Method method, SlideMaps& maps, QWidget* parent = nullptr);

    void showNothing();
    /// Leaves out the previous result, whose numbers would not belong to the map that is filling in.
    void showWorking();
    void showResult(const Result& result, const StudySlide& slide);

Q_SIGNALS:
    void mapChosen();
    void areaChosen(const immunoslide::SlideRect& area);

private:
    void showOnlyText(const QString& text);
    void listFragments(const std::vector<Fragment>& fragments);
    void refreshSwitches();

    Method method_;
    SlideMaps& maps_;
    QLabel* demo_;
    QLabel* headline_;
    QLabel* measurements_;
    QLabel* cautions_;
    QLabel* provenance_;
    QVBoxLayout* fragments_;
    QStringList fragmentsListed_;
    std::vector<SlideRect> fragmentAreas_;
    std::map<LayerKind, QCheckBox*> switches_;
};

}  // namespace immunoslide
