#include "widgets/shell/pages.h"

#include "widgets/bags/bags_page.h"
#include "widgets/data/data_page.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/inspect/inspect_page.h"
#include "widgets/subspace/subspace_page.h"

namespace loupe {
namespace {

template <typename Kind>
Page* makePage(Session& session) {
  return new Kind(session);
}

}  // namespace

const std::vector<PageEntry>& pageEntries() {
  static const std::vector<PageEntry> entries = {
      {"data", "Data", makePage<DataPage>},
      {"subspace", "Subspace", makePage<SubspacePage>},
      {"inspect", "Inspect", makePage<InspectPage>},
      {"bags", "Bags", makePage<BagsPage>},
      {"experiments", "Experiments", makePage<ExperimentsPage>},
  };
  return entries;
}

}  // namespace loupe
