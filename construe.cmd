@echo off
rem Runs Construe from this checkout, after building it if the sources have changed.
setlocal
call "%~dp0scripts\jdk.cmd" || exit /b 1
powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0scripts\build.ps1" <nul 1>&2 || exit /b 1
"%JAVA_HOME%\bin\java" "@%~dp0scripts\jvm.options" "-Dconstrue.launcher=%~f0" "@%~dp0target\launcher\class-path" %CONSTRUE_OPTS% org.construe.app.Main %*
exit /b %ERRORLEVEL%
