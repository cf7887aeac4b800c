#pragma once

// The models and encoders that this computer has, or can download. Failures are InputErrors.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/model_card.h"
#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

struct LibraryEntry {
    enum class State : std::uint8_t { Shipped, Present, NotDownloaded, Unusable };

    std::string name;
    /// What names it in a spec: its folder, or its name in the catalogue.
    std::string source;
    State state = State::Present;
    /// Nothing for an encoder, and for what is unusable.
    std::optional<ModelCard> card;
    /// Rows of a title and a text. For what is unusable, the reason.
    std::vector<std::pair<std::string, std::string>> facts;

    [[nodiscard]] bool isEncoder() const { return !card && state != State::Unusable; }
};

/// "shipped", "present", "not_downloaded" or "unusable".
[[nodiscard]] std::string_view nameOf(LibraryEntry::State state);

/// IMMUNOSLIDE_MODELS, or a folder in the user's application data.
[[nodiscard]] Path usualModelFolder();

/// The shipped detector, what is in `folder`, and the catalogue's encoders. It reads no weights, so it is quick.
[[nodiscard]] std::vector<LibraryEntry> listLibrary(const Path& folder);

/// For one folder or name from the catalogue. Throws if it is unusable.
[[nodiscard]] LibraryEntry libraryEntry(const std::string& source);

/// Where in the model `folder` an import of `source` goes.
[[nodiscard]] Path importedPlace(const Path& source, const Path& folder);

/// Whatever it copies or converts has first been loaded and run, appears whole or not at all, and replaces nothing.
Json runModelJob(const ModelSpec& spec, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
