#include "core/io/project/view_options.h"

namespace loupe {

Parameters parametersOf(ViewOptions& options) {
  return {
      {{"frames", "Frames", "Draws the applied frame (solid) and the estimated frame (dashed) on the probe."},
       options.frames},
      {{"block-motion", "Block motion",
        "With MAR, draws an arrow from each block to where it took its pixels. Point at a block to see its weights."},
       options.blockMotion},
      {{"first-column", "First column", "The column of W and of W♯ at which the pictures start."},
       options.firstColumn,
       {1, kAll}},
      {{"across", "Across", "Which column of [W, W♯] runs across the plot."}, options.across, {1, kAll}},
      {{"up", "Up", "Which column of [W, W♯] runs up the plot."}, options.up, {1, kAll}},
      {{"graphs", "Graphs", "Draws the pairs of faces that W keeps close, and those that it pushes apart."},
       options.graphs,
       {{"none", "None"}, {"intrinsic", "Kept close"}, {"penalty", "Pushed apart"}, {"both", "Both"}}},
      {{"thumbnails", "Thumbnails", "Shows a face of each subject, where there is room."}, options.thumbnails},
      {{"bag-subject", "Subject", "Whose bags are shown, by the subject's place in the dataset."},
       options.bagSubject,
       {1, kAll}},
      {{"bag-round", "Round", "Marks the instances that this round trained on; the first takes them all."},
       options.bagRound,
       {1, kAll, 1, "", "last"}},
  };
}

}  // namespace loupe
