#pragma once

#include <QObject>

#include "ui/viewer/viewport.h"

namespace immunoslide {

class SlideView;

/// While it exists, two views move as one. They keep the offset and the angle that they had when it was made, and
/// each marks where the cursor is in the other. The second takes the first's magnification; if a pixel size is
/// unknown, they keep the ratio of their scales. To align them anew, delete the link, move one, and make another.
class ViewLink : public QObject {
    Q_OBJECT

public:
    /// Both views show a slide.
    ViewLink(SlideView& first, SlideView& second, QObject* parent = nullptr);
    ~ViewLink() override;

    [[nodiscard]] bool active() const { return first_.view != nullptr; }

Q_SIGNALS:
    /// A view got another slide or was destroyed, so the link has stopped for good.
    void broken();

private:
    struct End {
        SlideView* view = nullptr;
        /// When the link was made.
        Viewport start;
    };

    [[nodiscard]] static SlidePoint carry(SlidePoint point, const End& from, const End& to);
    void listen(End& from, const End& to);
    void lead(const End& from, const End& to);
    void release();

    End first_;
    End second_;
    bool leading_ = false;
};

}  // namespace immunoslide
