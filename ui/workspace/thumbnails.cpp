#include "ui/workspace/thumbnails.h"

#include <algorithm>

#include "core/slide/slide.h"
#include "ui/common/qt_text.h"
#include "ui/viewer/thumbnail.h"

namespace immunoslide {
namespace {

QString keyOf(const StudySlide& slide) {
    return toQt(slide.fingerprint) + pathText(slide.path);
}

}  // namespace

const QImage* Thumbnails::find(const StudySlide& slide) {
    const QImage* image = known_.object(keyOf(slide));
    if (image == nullptr && !std::ranges::contains(wanted_, slide.id, &StudySlide::id)) {
        // Rows that were only scrolled past are dropped.
        constexpr std::size_t screenful = 40;
        wanted_.push_back(slide);
        if (wanted_.size() > screenful) {
            wanted_.pop_front();
        }
        readNext();
    }
    return image;
}

void Thumbnails::forgetFailures() {
    for (const QString& key : known_.keys()) {
        if (known_.object(key)->isNull()) {
            known_.remove(key);
        }
    }
}

void Thumbnails::readNext() {
    std::erase_if(wanted_, [this](const StudySlide& slide) { return known_.contains(keyOf(slide)); });
    if (busy_ || wanted_.empty()) {
        return;
    }
    busy_ = true;
    const StudySlide& slide = wanted_.front();
    const auto keep = [this, key = keyOf(slide)](const QImage& image) {
        known_.insert(key, new QImage(image));
        busy_ = false;
        Q_EMIT arrived();
        readNext();
    };
    reading_.run(
        [slide] {
            const Slide opened(slide.path);
            // Twice the size, for dense screens.
            return opened.info().fingerprint == slide.fingerprint ? thumbnailOf(opened, 2 * size) : QImage();
        },
        keep, [keep](const QString& /*cause*/) { keep({}); });
}

}  // namespace immunoslide
