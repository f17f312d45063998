; Installs for one user, so it needs no administrator. scripts/windows defines VERSION, OUTPUT,
; FILES (what the zip holds) and PARTS (the pictures, and user_path.dll).

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Attention Table"
!define PROGRAM "$INSTDIR\attention-table.exe"
!define TYPE "AttentionTable.Scene"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\AttentionTable"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
SpaceTexts none
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey LegalCopyright "GNU General Public License, version 3"

!define MUI_ICON "${PARTS}/icon.ico"
!define MUI_UNICON "${PARTS}/icon.ico"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${PARTS}/header.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PARTS}/side.bmp"
!define MUI_COMPONENTSPAGE_NODESC

!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Teach transformer attention with live, exact, explained numbers.$\n$\n\
    This installs the program for you alone, and needs no administrator.$\n$\n\
    It is free software, under the GNU General Public License, version 3."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH

!define MUI_COMPONENTSPAGE_TEXT_TOP "Scenes and figures that you have saved are never removed."
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows neither replaces nor deletes a program that is running.
!macro RequireClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Close it, and try again." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro SetInPath wanted
    InitPluginsDir
    File "/oname=$PLUGINSDIR\user_path.dll" "${PARTS}/user_path.dll"
    ; As registers, since the System plug-in reads brackets and quotes in its argument.
    StrCpy $1 "$PLUGINSDIR\user_path.dll"
    StrCpy $2 "$INSTDIR"
    System::Call 'kernel32::LoadLibraryW(w r1) p .r1'
    System::Call 'user_path::setInUserPath(w r2, i ${wanted}) i .r0'
    System::Call 'kernel32::FreeLibrary(p r1)'
    ${If} $0 != 1
        MessageBox MB_ICONEXCLAMATION "Your Path setting could not be changed." /SD IDOK
    ${EndIf}
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section "${NAME}"
    SectionIn RO
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; Where the shortcut starts the program, and so its file dialogs.
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" Publisher "${NAME} developers"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Windows tells types by name alone, and most .json files are not scenes. So the program is offered
; under "Open with", and is the default only if the user makes it so.
Section "“Open with” for scene files (.json)"
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${NAME} scene"
    ; Despite its name, this keeps Windows from choosing the type by itself.
    WriteRegNone HKCU "${CLASSES}\${TYPE}" AllowSilentDefaultTakeOver
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\present" "" "Present"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\present\command" "" '"${PROGRAM}" "%1" --present'
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "${TYPE}" ""
    !insertmacro TellExplorer
SectionEnd

Section "The attention-table command in terminals"
    !insertmacro SetInPath 1
SectionEnd

Section "un.${NAME}"
    SectionIn RO
    !insertmacro RequireClosed
    ; By name, since the user may have chosen a folder that holds other things.
    Delete "$INSTDIR\attention-table.exe"
    Delete "$INSTDIR\attention-table.com"
    Delete "$INSTDIR\player.html"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    !insertmacro SetInPath 0

    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.json\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.json"
    !insertmacro TellExplorer
SectionEnd

Section /o "un.Settings, models and unsaved work" UserData
    DeleteRegKey HKCU "Software\attention-table"
    RMDir /r "$LOCALAPPDATA\attention-table"
SectionEnd

Function un.onInit
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /PURGE $1
    ${IfNot} ${Errors}
        SectionSetFlags ${UserData} ${SF_SELECTED}
    ${EndIf}
FunctionEnd
