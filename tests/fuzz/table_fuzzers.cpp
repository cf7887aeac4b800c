#include <array>
#include <cmath>

#include <zip.h>

#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"
#include "core/table/table.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {
namespace {

void readAsCohort(const Path& file) {
    const Table table = Table::read(file);
    CohortMapping mapping = suggestedMapping(table);
    // As a user would answer, so that reading goes on to the values.
    for (EndpointMapping* endpoint : {&mapping.os, &mapping.pfs}) {
        endpoint->unit = TimeUnit::Days;
        endpoint->outcomes = {{"1", Outcome::Event}, {"0", Outcome::Censored}};
    }
    if (table.has("start") && table.has("end") && table.has("dead")) {
        mapping.os.start = "start";
        mapping.os.time = "end";
        mapping.os.status = "dead";
    }
    for (const CohortMapping& each : {standardMapping(table), mapping}) {
        for (const CohortPatient& patient : readCohort(table, each).patients) {
            require(!patient.os || (std::isfinite(patient.os->months) && patient.os->months >= 0),
                    "a survival time is one that the study takes");
        }
    }
}

}  // namespace

void tables(std::string_view bytes) {
    readAsCohort(scratchFile("table.csv", bytes));
}

// The input is the archive's entries, since a changed archive would only ever fail its checksum.
void workbooks(std::string_view bytes) {
    constexpr std::array names{"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/styles.xml", "xl/strings.xml",
                               "xl/sheet.xml"};
    const std::vector<std::string_view> parts = partsOf(bytes, names.size());
    const Path file = scratchFile("table.xlsx", "");
    zip_t* archive = zip_open(file.string().c_str(), ZIP_TRUNCATE, nullptr);
    for (std::size_t index = 0; index < names.size(); ++index) {
        zip_file_add(archive, names.at(index), zip_source_buffer(archive, parts[index].data(), parts[index].size(), 0),
                     0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    readAsCohort(file);
}

}  // namespace immunoslide::fuzz
