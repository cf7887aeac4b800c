#pragma once

#include <functional>
#include <string>
#include <vector>

#include <QUndoStack>

#include "ui/annotate/shape.h"

namespace immunoslide {

class ShapeDocument;

/// What one step, or taking it back, does to the study. It runs on the database thread.
using StoreWork = std::function<void(AnnotationStore store)>;

/// One step of a layer's undo history. It is made for changes that have already happened.
class ShapeCommand : public QUndoCommand {
public:
    /// Without `store` and `unstore`, the changes are stored as an ordinary edit.
    ShapeCommand(ShapeDocument& document, const QString& text, const std::vector<ShapeChange>& changes,
                 StoreWork store = {}, StoreWork unstore = {});

    void undo() override { step(false); }
    void redo() override { step(true); }

    /// Moves `stack` by one step and leaves the shapes alone. False if that step is not the command with `serial`.
    static bool skip(QUndoStack& stack, quint64 serial, bool forward);
    [[nodiscard]] quint64 serial() const { return serial_; }

private:
    struct Entry {
        std::string key;
        ShapePatch forward;
        ShapePatch backward;
    };

    void step(bool forward);

    ShapeDocument& document_;
    /// Unlike its address, never that of a later command.
    quint64 serial_;
    ShapeLayer layer_;
    std::vector<Entry> entries_;
    StoreWork store_;
    StoreWork unstore_;
    /// QUndoStack hands out only const commands, and calls redo() on a push.
    mutable bool skipNext_ = true;
};

}  // namespace immunoslide
