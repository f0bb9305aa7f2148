#include "widgets/inspect/inspect_page.h"

#include <QVBoxLayout>

#include "widgets/views/card.h"
#include "widgets/views/image_view.h"

namespace loupe {

InspectPage::InspectPage(Session& session) : Page(session), probe_(new ImageView(tr("Probe x"))) {
  (new QVBoxLayout(content()))->addWidget(new Card({}, probe_));
  addSection(tr("Settings")).addSettings(Section::Keys{});
}

void InspectPage::refresh() {
  if (session().isDivided()) probe_->setImage(session().divided()->probeOf(session().setup()).image);
}

}  // namespace loupe
