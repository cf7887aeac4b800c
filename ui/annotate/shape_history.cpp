#include "ui/annotate/shape_history.h"

#include <utility>

#include "ui/annotate/shape_document.h"

namespace immunoslide {
namespace {

quint64 nextSerial() {
    static quint64 last = 0;
    return ++last;
}

}  // namespace

ShapeCommand::ShapeCommand(ShapeDocument& document, const QString& text, const std::vector<ShapeChange>& changes,
                           StoreWork store, StoreWork unstore)
    : QUndoCommand(text),
      document_(document),
      serial_(nextSerial()),
      layer_(changes.front().either().layer),
      store_(std::move(store)),
      unstore_(std::move(unstore)) {
    entries_.reserve(changes.size());
    for (const ShapeChange& change : changes) {
        entries_.push_back({.key = change.either().key,
                            .forward = ShapePatch(change.before, change.after),
                            .backward = ShapePatch(change.after, change.before)});
    }
}

bool ShapeCommand::skip(QUndoStack& stack, quint64 serial, bool forward) {
    const auto* command = static_cast<const ShapeCommand*>(stack.command(stack.index() - (forward ? 0 : 1)));
    if (command == nullptr || command->serial_ != serial) {
        return false;
    }
    command->skipNext_ = true;
    stack.setIndex(stack.index() + (forward ? 1 : -1));
    return true;
}

void ShapeCommand::step(bool forward) {
    if (std::exchange(skipNext_, false)) {
        return;
    }
    std::vector<ShapeChange> changes;
    changes.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        const ShapePatch& patch = forward ? entry.forward : entry.backward;
        const ShapePtr current = document_.find(entry.key);
        if (!patch.fits(current)) {
            setObsolete(true);
            Q_EMIT document_.failed(
                ShapeDocument::tr("“%1” was left as it is, because its shapes have since been changed elsewhere.")
                    .arg(text()));
            return;
        }
        changes.push_back({.before = current, .after = patch.appliedTo(current)});
    }
    document_.commit({.changes = std::move(changes), .layer = layer_, .serial = serial_, .forward = forward},
                     forward ? store_ : unstore_);
}

}  // namespace immunoslide
