; Installs for one user, and so needs no administrator. The keyring lives elsewhere, and is never touched.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MovaLab"

Name "MOVA Lab"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\MOVA Lab"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "MOVA Lab ${VERSION}"

!define MUI_ICON "..\..\resources\movalab.ico"
!define MUI_UNICON "..\..\resources\movalab.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\movalab.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "MOVA Lab will be removed. Your keys stay in $LOCALAPPDATA\movalab."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro EachFileType action
    !insertmacro ${action} pmova "public key"
    !insertmacro ${action} smova "secret key"
    !insertmacro ${action} movasig "signature"
    !insertmacro ${action} movarun "transcript"
    !insertmacro ${action} movaprep "prepared run"
    !insertmacro ${action} movalesson "lesson"
    !insertmacro ${action} movatask "homework task"
    !insertmacro ${action} movaanswer "homework answers"
    ${RefreshShellIcons}
!macroend

!macro Register ending noun
    WriteRegStr HKCU "Software\Classes\.${ending}" "" "MovaLab.${ending}"
    WriteRegStr HKCU "Software\Classes\MovaLab.${ending}" "" "MOVA Lab ${noun}"
    WriteRegStr HKCU "Software\Classes\MovaLab.${ending}\DefaultIcon" "" "$INSTDIR\movalab.exe,0"
    WriteRegStr HKCU "Software\Classes\MovaLab.${ending}\shell\open\command" "" '"$INSTDIR\movalab.exe" "%1"'
!macroend

; An ending that another program has since taken is left to it.
!macro Unregister ending noun
    DeleteRegKey HKCU "Software\Classes\MovaLab.${ending}"
    ReadRegStr $0 HKCU "Software\Classes\.${ending}" ""
    ${If} $0 == "MovaLab.${ending}"
        DeleteRegKey HKCU "Software\Classes\.${ending}"
    ${EndIf}
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; A shortcut starts in this folder, and so do the file dialogs.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\MOVA Lab.lnk" "$INSTDIR\movalab.exe"
    !insertmacro EachFileType Register

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "MOVA Lab"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\movalab.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only what was installed goes, by name: the user may have chosen a folder of her own, or saved files into this one.
Section Uninstall
    !include "${STAGE}\..\..\removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\MOVA Lab.lnk"
    !insertmacro EachFileType Unregister
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
