; Installs for one user, with no administrator. installer.py defines the names in capitals.

Target ${TARGET}
Name Cloudcastle
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Cloudcastle ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Cloudcastle"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cloudcastle"
!define SHORTCUT "$SMPROGRAMS\Cloudcastle.lnk"
!define MUI_ICON "${BUNDLE}\icon.ico"
!define MUI_UNICON "${BUNDLE}\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Cloudcastle.exe"

!include LogicLib.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name running kept
  !insertmacro MUI_LANGUAGE ${name}
  LangString RUNNING ${LANG_${name}} "${running}"
  LangString KEPT ${LANG_${name}} "${kept}"
!macroend
!insertmacro Language English "Close Cloudcastle first." \
  "This removes Cloudcastle. Your saved games, drawings and settings stay."
!insertmacro Language German "Bitte schließe zuerst Cloudcastle." \
  "Cloudcastle wird entfernt. Spielstände, Bilder und Einstellungen bleiben erhalten."
!insertmacro Language French "Fermez d'abord Cloudcastle." \
  "Cloudcastle va être supprimé. Vos parties, dessins et réglages sont conservés."
!insertmacro Language Spanish "Cierra primero Cloudcastle." \
  "Se quitará Cloudcastle. Tus partidas, dibujos y ajustes se conservan."
!insertmacro Language Ukrainian "Спершу закрийте Cloudcastle." \
  "Cloudcastle буде вилучено. Збережені ігри, малюнки й налаштування залишаться."

; A running program's file cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed Cloudcastle.exe
  !insertmacro WaitUntilClosed cloudcastle.com
  ; The older release knows its own files, and one left behind might be loaded by this one.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${LISTED}" DisplayName Cloudcastle
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\icon.ico"
  WriteRegStr HKCU "${LISTED}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  File /r "${BUNDLE}\*"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\Cloudcastle.exe"
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed Cloudcastle.exe
  !insertmacro WaitUntilClosed cloudcastle.com
  Delete "${SHORTCUT}"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
