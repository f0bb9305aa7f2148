# Drawing and exporting charts. The command line links this too, and draws without a display.
faceloupe_sources(sources .)
add_library(loupe_plots STATIC ${sources})
add_library(loupe::plots ALIAS loupe_plots)
set_target_properties(loupe_plots PROPERTIES AUTOMOC ON)
target_compile_definitions(loupe_plots PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(loupe_plots PUBLIC loupe::io Qt6::Widgets
                      PRIVATE Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
