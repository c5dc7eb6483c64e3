# Debian's build of QCustomPlot is only ever shared. This one is static, under the same package and target names.
cmake_minimum_required(VERSION 3.25)
project(QCustomPlot LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
add_library(QCustomPlotQt6 STATIC ${QCUSTOMPLOT_SOURCE}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE}/qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)

install(TARGETS QCustomPlotQt6 EXPORT QCustomPlotQt6Config INCLUDES DESTINATION include)
install(FILES ${QCUSTOMPLOT_SOURCE}/qcustomplot.h DESTINATION include)
install(EXPORT QCustomPlotQt6Config NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
