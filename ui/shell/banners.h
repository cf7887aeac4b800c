#pragma once

#include <QFrame>

namespace immunoslide {

class DemoBuilder;
class StudySession;

/// Says that the open study is synthetic, whenever it is, and offers to finish building it.
class DemoBanner : public QFrame {
    Q_OBJECT

public:
    DemoBanner(StudySession& session, DemoBuilder& builder, QWidget* parent = nullptr);
};

/// Says that the user is in a blinded round, or that the study cannot be changed.
class AccessBanner : public QFrame {
    Q_OBJECT

public:
    explicit AccessBanner(const StudySession& session, QWidget* parent = nullptr);
};

}  // namespace immunoslide
