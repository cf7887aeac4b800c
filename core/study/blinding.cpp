#include "core/study/blinding.h"

#include "core/study/study_database.h"

namespace immunoslide {

void requireUnblinded(StudyDatabase& database) {
    if (database.query("SELECT 1 FROM round_rater WHERE unblinded IS NULL").executeStep()) {
        throw InputError("{}: a blinded round is open", database.file().string());
    }
}

StudyContents visibleContents(StudyDatabase& database, StudyContents everything) {
    requireUnblinded(database);
    everything.rater = database.actor();
    return everything;
}

}  // namespace immunoslide
