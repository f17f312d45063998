# Writes the manual page from the program's own help, as PAGE and PAGE.gz:
# cmake -DPROGRAM=FILE -DPAGE=FILE -DVERSION=NUMBER -P ManualPage.cmake
# The text is never split into a CMake list, which would trip over its semicolons and brackets.
cmake_minimum_required(VERSION 3.25)

function(read_help result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --language en OUTPUT_VARIABLE text
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "\n${text}" PARENT_SCOPE)
endfunction()

function(append_section title text)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "'" "\\(aq" text "${text}")
    string(REGEX REPLACE "\n(Usage:|attention\\\\-table)" "\n.PP\n\\1" text "${text}")
    string(REGEX REPLACE "\n([A-Z][^\n]*):\n" "\n.SS \"\\1\"\n" text "${text}")
    string(REGEX REPLACE "\n +(attention\\\\-table)" "\n.PP\n\\1" text "${text}")
    # Join the lines that were wrapped, then set apart each option with its value, or first word.
    string(REPEAT " " 20 wrapped)
    string(REGEX REPLACE " *\n${wrapped} +" "  " text "${text}")
    string(REGEX REPLACE "\n +(\\\\-[^ \n]+ [^ \n]+|[^ \n]+) +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
    file(APPEND ${PAGE} ".SH \"${title}\"${text}")
endfunction()

file(WRITE ${PAGE} ".\\\" -*- coding: UTF-8 -*-
.TH ATTENTION\\-TABLE 1 \"\" \"Attention Table ${VERSION}\"
.nh
.ad l
.SH NAME
attention\\-table \\- teach transformer attention
.SH SYNOPSIS
\\fBattention\\-table\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR] [\\fIFILE\\fR]
")
read_help(help --help-all)
append_section(DESCRIPTION "${help}")

string(REGEX MATCH "\nCommands[^\n]*(\n[^\n]+)+" listing "${help}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${listing}")
if(NOT commands)
    message(FATAL_ERROR "The help of ${PROGRAM} lists no commands")
endif()
foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    read_help(help ${command} --help)
    string(REGEX REPLACE "\nScene options:(\n[^\n]+)+" "\nScene options:\nAs above." help "${help}")
    string(TOUPPER ${command} name)
    append_section("THE ${name} COMMAND" "${help}")
endforeach()

execute_process(COMMAND gzip -9nkf ${PAGE} COMMAND_ERROR_IS_FATAL ANY)
