; The installer, for one user and without an administrator. windows.py defines the capital names.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include "${TYPES}"

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cardsuite"
!define PROGRAM "$INSTDIR\Cardsuite.exe"
!define MENU "$SMPROGRAMS\Cardsuite"

Name "Cardsuite"
OutFile "${OUT}"
; The player's data is in $LOCALAPPDATA\cardsuite, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Cardsuite"
BrandingText "Cardsuite ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE "${LICENCE}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Running ${LANG_ENGLISH} "Cardsuite is running. Close it, and try again."
LangString Running ${LANG_GERMAN} "Cardsuite läuft noch. Bitte beenden und erneut versuchen."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Cardsuite"
VIAddVersionKey /LANG=0 FileDescription "Cardsuite Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Cardsuite authors"

; Only what an installer put there goes, and nothing while the program runs.
!macro RemoveProgram
  ${Do}
    ClearErrors
    Delete "${PROGRAM}"
    Delete "$INSTDIR\cardsuite-cli.exe"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

; A suffix that another program has stays with it, and we appear under Open With.
!macro Associate SUFFIX TITLE
  WriteRegStr HKCU "${CLASSES}\Cardsuite.${SUFFIX}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\Cardsuite.${SUFFIX}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Cardsuite.${SUFFIX}\shell\open\command" "" \
    '"${PROGRAM}" ${FROM_DESKTOP} "%1"'
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Cardsuite.${SUFFIX}" ""
  ReadRegStr $0 HKCR ".${SUFFIX}" ""
  ReadRegStr $1 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "Cardsuite.${SUFFIX}"
  ${EndIf}
!macroend

!macro Dissociate SUFFIX TITLE
  DeleteRegKey HKCU "${CLASSES}\Cardsuite.${SUFFIX}"
  DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Cardsuite.${SUFFIX}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} $0 == "Cardsuite.${SUFFIX}"
    DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${SUFFIX}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  CreateDirectory "${MENU}"
  CreateShortcut "${MENU}\Cardsuite.lnk" "${PROGRAM}" "${FROM_DESKTOP}"
  CreateShortcut "${MENU}\Last Game.lnk" "${PROGRAM}" "${FROM_DESKTOP} --last-game"
  !insertmacro EachType Associate
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "Cardsuite"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" Publisher "The Cardsuite authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"

  Delete "${MENU}\Cardsuite.lnk"
  Delete "${MENU}\Last Game.lnk"
  RMDir "${MENU}"
  !insertmacro EachType Dissociate
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
