#pragma once

#include <map>
#include <utility>
#include <vector>

#include <QFrame>

#include "ui/study/score_wording.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace immunoslide {

class ResultWording;
class ScoreReview;
class SlideMaps;

/// One method's result for the slide on screen, with a switch for each of its maps.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(Method method, SlideMaps& maps, QWidget* parent = nullptr);

    void showNothing();
    /// Leaves out the previous result, whose numbers would not belong to the map that is filling in.
    void showWorking();
    void showResult(const CountingResult& counting, const StudySlide& slide);
    /// The TPS that counts. The review has a raw result.
    void showReview(const ScoreReview& review);
    /// The button that leads to the patches, or to the review.
    void offerDetails(bool offered);

Q_SIGNALS:
    void mapChosen();
    void detailsRequested();
    void areaChosen(const immunoslide::SlideRect& area);

private:
    void showOnlyText(const QString& text);
    void showWording(const ResultWording& wording, const QStringList& moreCautions = {});
    void listFragments(const std::vector<std::pair<QString, SlideRect>>& fragments);
    void refreshSwitches();

    Method method_;
    SlideMaps& maps_;
    QLabel* demo_;
    QLabel* headline_;
    QLabel* standing_;
    QLabel* measurements_;
    QLabel* cautions_;
    QLabel* provenance_;
    QPushButton* details_;
    QVBoxLayout* fragments_;
    QStringList fragmentsListed_;
    std::vector<SlideRect> fragmentAreas_;
    std::map<LayerKind, QCheckBox*> switches_;
};

}  // namespace immunoslide
